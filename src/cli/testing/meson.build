cli_sources += files('cli-testing-commands.c')
cli_deps += []
