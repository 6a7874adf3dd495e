def repro_script(*_: object) -> str | None:
    return None
