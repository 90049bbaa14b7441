# shellcheck shell=bash
# The system packages that ./dev needs, and how it gets them.

# Each line is a group, a Debian package, and a command that succeeds if the package's contents are
# there. Probing, and not asking dpkg, finds them on any distribution and from any source.
package_table() {
  cat <<'END'
build    gcc                     command -v cc
build    libc6-dev               test -e /usr/include/stdio.h
build    meson                   command -v meson
build    ninja-build             command -v ninja
build    pkgconf                 command -v pkg-config
build    gettext                 command -v msgfmt
build    libxml2-utils           command -v xmllint
build    libadwaita-1-dev        pkg-config --exists libadwaita-1
build    libarchive-dev          pkg-config --exists libarchive
build    libgtk-4-dev            pkg-config --exists gtk4
build    libgtksourceview-5-dev  pkg-config --exists gtksourceview-5
build    libicu-dev              pkg-config --exists icu-uc
build    libjson-glib-dev        pkg-config --exists json-glib-1.0
build    libseccomp-dev          pkg-config --exists libseccomp
build    shared-mime-info        command -v update-mime-database
build    adwaita-icon-theme      test -d /usr/share/icons/Adwaita
build    librsvg2-common         compgen -G '/usr/lib*/gdk-pixbuf-2.0/*/loaders/*svg*' || compgen -G '/usr/lib/*/gdk-pixbuf-2.0/*/loaders/*svg*'
build    fonts-cantarell         fc-list --quiet Cantarell

window   xvfb                    command -v Xvfb
window   xauth                   command -v xauth
window   openbox                 command -v openbox
window   xdotool                 command -v xdotool
window   xclip                   command -v xclip
window   dbus-x11                command -v dbus-launch
window   at-spi2-core            test -e /usr/share/dbus-1/services/org.a11y.Bus.service
window   python3-gi              /usr/bin/python3 -c 'import gi'
window   imagemagick             command -v import
window   fonts-noto-cjk          fc-list --quiet 'Noto Sans CJK KR'
window   x11-xkb-utils           command -v setxkbmap
window   poppler-utils           command -v pdftotext
window   locales                 test -e /usr/share/i18n/locales/ko_KR

browser  chromium                command -v chromium
browser  chromium-driver         command -v chromedriver
browser  python3-selenium        /usr/bin/python3 -c 'import selenium'

test     ccache                  command -v ccache
test     sway                    command -v sway
test     wl-clipboard            command -v wl-paste
test     g++                     command -v g++
test     nodejs                  command -v node
test     default-jdk-headless    command -v javac
test     golang-go               command -v go
test     appstream               command -v appstreamcli
test     desktop-file-utils      command -v desktop-file-validate
test     librsvg2-bin            command -v rsvg-convert

lint     git                     command -v git
lint     clang                   command -v clang
lint     clang-format            command -v clang-format
lint     clang-tidy              command -v clang-tidy
lint     shellcheck              command -v shellcheck
lint     flake8                  command -v flake8
lint     mypy                    command -v mypy
lint     eslint                  command -v eslint
lint     node-typescript         command -v tsc

bench    cadical                 command -v cadical

fuzz     clang                   command -v clang
fuzz     libclang-rt-dev         compgen -G "$(clang -print-runtime-dir)/libclang_rt.fuzzer*"

flatpak  flatpak                 command -v flatpak
flatpak  flatpak-builder         command -v flatpak-builder
flatpak  ostree                  command -v ostree
flatpak  elfutils                command -v eu-strip
flatpak  mmdebstrap              command -v mmdebstrap
flatpak  uidmap                  ((EUID == 0)) || command -v newuidmap
flatpak  fuse3                   command -v fusermount3
flatpak  xdg-desktop-portal      test -e /usr/share/dbus-1/services/org.freedesktop.portal.Desktop.service
flatpak  xdg-desktop-portal-gtk  test -e /usr/share/xdg-desktop-portal/portals/gtk.portal
END
}

# need GROUP...
need() {
  local group package probe missing=() as_root=()

  while read -r group package probe; do
    if [[ -n $group && " $* " == *" $group "* ]] && ! eval "$probe" &>/dev/null </dev/null; then
      missing+=("$package")
    fi
  done < <(package_table)
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
    echo "dev: these packages seem to be missing (the names are Debian's): ${missing[*]}" >&2
    echo "dev: going on without them; install them if anything below fails" >&2
    return 0
  fi

  echo "dev: installing ${missing[*]}" >&2
  # One unreachable third-party source fails the update, but need not stop the installation.
  "${as_root[@]}" apt-get update --quiet || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes \
    --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}
