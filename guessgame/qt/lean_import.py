"""Importing PySide6 without paying for the parts that only a programmer uses.

At every start it compiles, from source, the modules behind help(), .pyi files and its TypeError messages.
Here they load on first use. It also hooks every later import, to read the module's source for
"from __feature__ import ...", which the game does not use.
"""

import builtins
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# This leans on PySide6's internals, so any other version keeps its own modules and its hook.
_TRIED_VERSIONS = {(6, 12)}
_PACKAGE = "shibokensupport.signature"
# Not "mapping": PySide6's C++ reads that module's dictionary directly.
_DEFERRED = ("errorhandler", "layout", "parser", "lib.enum_sig", "lib.pyi_generator", "lib.tool")
_SELDOM_USED = ("inspect", "traceback")


def import_qt_core() -> None:
    ordinary = builtins.__import__

    def deferring(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        if name in _SELDOM_USED and name not in sys.modules:
            stand_in = _stand_in(name)
            importer = sys._getframe(1).f_globals.get("__name__")
            if importer == "shibokensupport.feature" and _is_tried_version():
                vars(stand_in)["getsource"] = lambda _module: ""  # The hook then finds nothing to do.
            return stand_in
        if name == _PACKAGE and _is_tried_version():
            for module in (f"{_PACKAGE}.{each}" for each in _DEFERRED):
                if module not in sys.modules:
                    sys.modules[module] = _deferred(module, sys.modules["shibokensupport"].__loader__)
        return ordinary(name, *arguments, **keywords)

    builtins.__import__ = deferring
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        if builtins.__import__ is deferring or _is_tried_version():
            builtins.__import__ = ordinary


def _is_tried_version() -> bool:
    """And only with the modules embedded, as they are unless SBK_EMBED has unpacked them."""
    version = getattr(sys.modules.get("shiboken6"), "__version_info__", ())
    loader = getattr(sys.modules.get("shibokensupport"), "__loader__", None)
    return version[:2] in _TRIED_VERSIONS and type(loader).__name__ == "EmbeddableZipImporter"


def _stand_in(name: str) -> ModuleType:
    """It stays out of sys.modules, so every later import gets the real module."""
    module = ModuleType(name)
    vars(module)["__getattr__"] = lambda attribute: getattr(import_module(name), attribute)
    return module


def _deferred(name: str, loader: Any) -> ModuleType:
    """Not importlib's LazyLoader, which would wake as soon as PySide6 renames the module's spec."""
    module = ModuleType(name)
    module.__spec__ = ModuleSpec(name, loader)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        module.__spec__ = ModuleSpec(name, loader)
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    return module
