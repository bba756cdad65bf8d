"""Lets an agent import what its notebook used, such as make, as long as it does not call it."""


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)

    def missing(*_args: object, **_options: object) -> None:
        raise ModuleNotFoundError(f"{name} needs the real {__name__}", name=__name__)

    return missing
