compiled_schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')
