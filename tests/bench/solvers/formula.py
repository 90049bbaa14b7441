"""Full Board's rules as clauses, so that a SAT solver can say whether a list of covers is complete.

It shares no code with the solver. Of each two neighbours it says which is covered first, and round
every face of the grid that order has one low and one high. Every cover satisfies the clauses.
"""

import graphlib
import itertools
import subprocess

STEPS = (-1j, 1, 1j, -1)  # a cell is column + row * 1j, and times 1j is a turn to the right
UNSATISFIABLE = 20


class Formula:
    def __init__(self, rows):
        self.cells = {col + row * 1j for row, text in enumerate(rows)
                      for col, symbol in enumerate(text) if symbol == "."}
        self.clauses = []
        self.count = 0
        self.before, self.joins, self.goes = {}, {}, {}
        self.starts = {cell: self.new() for cell in self.cells}
        self.ends = {cell: self.new() for cell in self.cells}
        for cell, step in itertools.product(self.cells, (1, 1j)):
            if cell + step in self.cells:
                self.add_edge(cell, cell + step)
        for cell in self.cells:
            self.add_cell(cell)
        by_place = sorted(self.cells, key=lambda cell: [
            (int(cell.real) >> bit & 1, int(cell.imag) >> bit & 1) for bit in range(11, -1, -1)])
        self.exactly_one([self.starts[cell] for cell in by_place])
        self.exactly_one([self.ends[cell] for cell in by_place])
        self.add_faces()

    def new(self):
        self.count += 1
        return self.count

    def any_of(self, literals):
        result = self.new()
        self.clauses += [[-result, *literals], *([result, -literal] for literal in literals)]
        return result

    def both(self, a, b):
        return -self.any_of([-a, -b])

    def at_most_one(self, literals):
        self.clauses += ([-a, -b] for a, b in itertools.combinations(literals, 2))
        return literals

    def exactly_one(self, literals):
        while len(literals) > 5:
            literals = [self.any_of(self.at_most_one(literals[i:i + 4]))
                        for i in range(0, len(literals), 4)]
        self.clauses.append(self.at_most_one(literals))

    def add_edge(self, a, b):
        before, joins = self.new(), self.new()
        for edge, first in ((a, b), before), ((b, a), -before):
            self.before[edge], self.joins[edge] = first, joins
            self.goes[edge] = self.both(joins, first)
        self.clauses.append([-joins, self.goes[a, b], self.goes[b, a]])

    def add_cell(self, cell):
        edges = [(cell, cell + step) for step in STEPS if cell + step in self.cells]
        start, end = self.starts[cell], self.ends[cell]
        self.exactly_one([start] + [self.goes[edge[::-1]] for edge in edges])
        self.exactly_one([end] + [self.goes[edge] for edge in edges])
        joins = [self.joins[edge] for edge in edges]
        self.clauses += ([-a, -b, -c] for a, b, c in itertools.combinations(joins, 3))
        self.clauses += ([start, end, *rest]
                         for rest in itertools.combinations(joins, len(joins) - 1))
        for edge in edges:
            self.clauses += [-start, self.before[edge]], [-end, -self.before[edge]]
            if arrives := self.goes.get((2 * cell - edge[1], cell)):
                self.clauses.append([-arrives, -self.before[edge], self.goes[edge]])
        if len(edges) == 4:
            a, b, c, d = (self.before[edge] for edge in edges)
            self.clauses += [a, -b, c, -d], [-a, b, -c, d]

    def add_faces(self):
        untraced = set(self.before)
        for edge in self.before:
            sides = []
            while edge in untraced:
                untraced.remove(edge)
                sides.append(edge)
                step = (edge[1] - edge[0]) * 1j
                while edge[1] + step not in self.cells:
                    step *= -1j
                edge = edge[1], edge[1] + step
            if sides:
                self.add_face(sides)

    def add_face(self, sides):
        rises = [self.before[side] for side in sides]
        turns = list(zip(rises[-1:] + rises, rises, rises[1:] + rises))
        self.exactly_one([self.both(-last, this) for last, this, _ in turns])
        self.exactly_one([self.both(last, -this) for last, this, _ in turns])
        # The other cells of the face come between its low and its high.
        for side, (last, _, following) in zip(sides, turns if len(sides) > 2 else []):
            self.clauses += ([-self.goes[side], last, following],
                             [-self.goes[side[::-1]], -last, -following])

    def forbid(self, stops):
        clause = []
        for cell, stop in itertools.pairwise(stops):
            step = (stop - cell) / abs(stop - cell)
            clause.append(-self.goes[cell, cell + step])
        self.clauses.append(clause + [-self.starts[stops[0]]])

    def has_cover(self):
        """An order that runs in a circle is no cover. It is forbidden, and CaDiCaL asked again."""
        while True:
            text = f"p cnf {self.count} {len(self.clauses)}\n" + "".join(
                " ".join(map(str, clause)) + " 0\n" for clause in self.clauses)
            result = subprocess.run(["cadical", "-q"], input=text, capture_output=True, text=True)
            if result.returncode == UNSATISFIABLE:
                return False
            true = {int(word) for word in result.stdout.split()[2:] if word != "v"}
            order = graphlib.TopologicalSorter()
            for (a, b), literal in self.before.items():
                if literal in true:
                    order.add(b, a)
            try:
                order.prepare()
                return True
            except graphlib.CycleError as error:
                self.clauses.append([-self.before[edge]
                                     for edge in itertools.pairwise(error.args[1])])
