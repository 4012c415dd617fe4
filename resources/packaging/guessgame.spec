# PyInstaller's recipe for the single file and the folder. Run it with "python3 run.py build".
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle
import icons
import notices
import slimming
from PyInstaller.utils.hooks import collect_submodules

from guessgame import __version__
from guessgame.languages import NAMES

root, work = Path(SPECPATH).parents[1], Path(workpath)
svg = root / "resources/app/guessgame.svg"
(work / "guessgame.ico").write_bytes(icons.ico(svg))
(work / "guessgame.icns").write_bytes(icons.icns(svg))
icon = {"win32": str(work / "guessgame.ico"), "darwin": str(work / "guessgame.icns")}.get(sys.platform)

analysis = Analysis(
    [str(root / "guessgame/__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "resources/app"), "guessgame/resources")],
    # Some of ours are imported by name, and miniaudio's compiled part imports cffi's.
    hiddenimports=[*collect_submodules("guessgame"), "_cffi_backend"],
    excludes=bundle.UNUSED_QT_MODULES,
)
binaries, datas = bundle.pruned(analysis.binaries, analysis.datas)
(work / "notices.txt").write_text(notices.text(root, binaries), encoding="utf-8")
datas.append(("guessgame/resources/licences/4-bundled.txt", str(work / "notices.txt"), "DATA"))
binaries = slimming.slimmed(binaries, NAMES, work)
datas += slimming.compiled_helpers(work)
code = PYZ(analysis.pure), bundle.quick_scripts(analysis.scripts)


def version_of(name):
    """What Windows shows in a program's properties and in the task manager."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as info

    numbers, english, unicode = (*map(int, __version__.split(".")), 0), 0x409, 1200
    texts = {
        **dict.fromkeys(("FileDescription", "ProductName"), "guessgame"),
        **dict.fromkeys(("FileVersion", "ProductVersion"), __version__),
        "LegalCopyright": "The guessgame developers, MIT licence",
        "OriginalFilename": f"{name}.exe",
    }
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*text) for text in texts.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), translation])


# A windowed Windows program has no console, so the terminal commands get a program of their own.
programs = {"guessgame": False, "guessgame-cli": True} if sys.platform == "win32" else {"guessgame": True}
alike = {name: {"name": name, "icon": icon, "version": version_of(name), "upx": False} for name in programs}
for name, console in programs.items():
    EXE(*code, binaries, datas, console=console, **alike[name])

launchers = [
    EXE(*code, exclude_binaries=True, console=console and sys.platform != "darwin", **alike[name])
    for name, console in programs.items()
]
folder = COLLECT(*launchers, binaries, datas, name="guessgame-folder", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="guessgame.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.guessgame.guessgame",
        # Qt's own libraries need 14.4, though their wheel's name says 14.0.
        info_plist={"CFBundleLocalizations": bundle.APPLE_LANGUAGES, "LSMinimumSystemVersion": "14.4"},
    )
