pytest_plugins = ["paddle_conform.plugin"]
