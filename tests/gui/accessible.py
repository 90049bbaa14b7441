"""Reads the desktop's accessibility tree over AT-SPI.

Questions go out a whole level of the tree at a time. Asked one by one, as the usual client library
does, a busy window takes many seconds to list."""

import dataclasses
import functools

from gi.repository import Gio, GLib

ATSPI = "org.a11y.atspi."
STATE_CHECKED = 4
STATE_SENSITIVE = 24
STATE_VISIBLE = 30
WINDOW_COORDINATES = 1
PARENT_COORDINATES = 2
LABELLED_BY = 2


@functools.cache
def _bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                None, None, Gio.DBusCallFlags.NONE, -1)[0]
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def _ask(nodes, interface, method, arguments=None):
    """The answer of each node, or None for one that has gone."""
    answers = {}

    def receive(bus, result, index):
        try:
            answers[index] = bus.call_finish(result).unpack()[0]
        except GLib.Error:
            answers[index] = None

    for index, node in enumerate(nodes):
        _bus().call(node.owner, node.path, interface, method, arguments, None,
                    Gio.DBusCallFlags.NONE, -1, None, receive, index)
    while len(answers) < len(nodes):
        GLib.MainContext.default().iteration(True)
    return [answers[index] for index in range(len(nodes))]


@dataclasses.dataclass
class Node:
    owner: str
    path: str
    parent: "Node" = None
    window: "Node" = None
    name: str = ""

    def _one(self, interface, method, arguments=None):
        return _ask([self], ATSPI + interface, method, arguments)[0]

    def role(self):
        return self._one("Accessible", "GetRoleName") or ""

    def has_state(self, state):
        return bool((self._one("Accessible", "GetState") or [0])[0] >> state & 1)

    def extents(self, coordinates=WINDOW_COORDINATES):
        """x, y, width and height within the window; all 0 if it has gone."""
        arguments = GLib.Variant("(u)", (coordinates,))
        return self._one("Component", "GetExtents", arguments) or (0, 0, 0, 0)

    def is_misplaced(self):
        """GTK 4.22 leaves padding out of extents, and adds a stack page's offset twice."""
        version = _ask([self.window.parent], "org.freedesktop.DBus.Properties", "Get",
                       GLib.Variant("(ss)", (ATSPI + "Application", "Version")))[0] or "4.8"
        return tuple(map(int, version.split(".")[:2])) > (4, 8)

    def stack_offset(self):
        """The sum of the offsets of the stack pages that it is in."""
        x = y = 0
        node = self
        while node is not self.window:
            if node.role() == "tab panel":
                left, top, *_ = node.extents(PARENT_COORDINATES)
                x, y = x + left, y + top
            node = node.parent
        return x, y

    def label_text(self):
        """Of the label that names it; newer GTKs give a menu item no name of its own."""
        for relation, targets in self._one("Accessible", "GetRelationSet") or []:
            if relation == LABELLED_BY:
                return Node(*targets[0])._one("Text", "GetText", GLib.Variant("(ii)", (0, -1)))
        return None

    def activate(self):
        self._one("Action", "DoAction", GLib.Variant("(i)", (0,)))


def _children(parents):
    nodes = [Node(owner, path, parent, parent.window)
             for parent, found in zip(parents, _ask(parents, ATSPI + "Accessible", "GetChildren"))
             for owner, path in found or []]
    names = _ask(nodes, "org.freedesktop.DBus.Properties", "Get",
                 GLib.Variant("(ss)", (ATSPI + "Accessible", "Name")))
    for node, name in zip(nodes, names):
        node.name = name or ""
    return nodes


def windows():
    """Of every application, the oldest first."""
    desktop = Node(ATSPI + "Registry", "/org/a11y/atspi/accessible/root")
    found = [each for each in _children(_children([desktop])) if each.has_state(STATE_VISIBLE)]
    for window in found:
        window.window = window
    return found


def walk(top):
    """`top` and everything in view inside it, the outermost first."""
    level = [top]
    while level:
        yield from level
        level = _children(level)
