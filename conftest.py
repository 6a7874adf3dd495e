def pytest_addoption(pluginmanager):
    # An installed package registers the plug-in itself; this lets plain `pytest` work in a bare checkout too.
    pluginmanager.import_plugin("paddle_conform.plugin")
