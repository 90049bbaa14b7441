# shellcheck shell=bash
# Completion for gridwright-cli. Commands, options and their values are read from the program's own
# --help, so they cannot go stale.

# _gridwright_cli_help PROGRAM [COMMAND]
_gridwright_cli_help() {
  LC_ALL=C LANGUAGE='' "${1/#\~/$HOME}" "${@:2}" --help 2>/dev/null
}

# Offers those of the words that begin as the current one does.
_gridwright_cli_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_gridwright_cli() {
  local current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} help value word
  COMPREPLY=()

  if ((COMP_CWORD == 1)); then
    help=$(_gridwright_cli_help "$1" | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    _gridwright_cli_offer "$help --help --version" "$current"
    return
  fi

  # After "--" come files or another program, which an empty reply leaves to the shell.
  for word in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
    [[ $word == -- ]] && return
  done

  # Bash splits --judge=coil into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  help=$(_gridwright_cli_help "$1" "${COMP_WORDS[1]}")
  if [[ $option =~ ^--[a-z-]+$ && $help =~ \ $option=([^ ]+) ]]; then
    value=${BASH_REMATCH[1]}
    case $value in
    FILE | PATH) return ;;
    JUDGE) _gridwright_cli_offer "$(sed -n '/^Judges:/{n;p;}' <<<"$help")" "$current" ;;
    LAYOUT) _gridwright_cli_offer "$(sed -n '/^Layouts:/,/^$/s/^  \([a-z-]*\) .*/\1/p' <<<"$help")" "$current" ;;
    *'|'*) _gridwright_cli_offer "${value//|/ }" "$current" ;;
    esac
    compopt +o default 2>/dev/null
  elif [[ $current == -* ]]; then
    _gridwright_cli_offer "$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")" "$current"
  fi
  return 0
}

complete -o default -F _gridwright_cli gridwright-cli
