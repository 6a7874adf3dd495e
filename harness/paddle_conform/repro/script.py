def repro_script(*_):
    return None
