# PyInstaller's recipe for the single file and the folder. Run it with "python3 run.py build".
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import bundle
import icons

from guessgame import __version__

root, work = Path(SPECPATH).parents[1], Path(workpath)
svg = root / "resources/app/guessgame.svg"
(work / "guessgame.ico").write_bytes(icons.ico(svg))
(work / "guessgame.icns").write_bytes(icons.icns(svg))
icon = {"win32": str(work / "guessgame.ico"), "darwin": str(work / "guessgame.icns")}.get(sys.platform)

analysis = Analysis(
    [str(root / "guessgame/__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "resources/app"), "guessgame/resources")],
    excludes=bundle.UNUSED_MODULES,
)
binaries, datas = bundle.pruned(analysis.binaries, analysis.datas)
(work / "notices.txt").write_text(bundle.notices(root, binaries), encoding="utf-8")
datas.append(("guessgame/resources/licences/4-bundled.txt", str(work / "notices.txt"), "DATA"))
binaries = bundle.stripped(binaries, work)
code = PYZ(analysis.pure), bundle.quick_scripts(analysis.scripts)

# A windowed Windows program has no console, so the terminal commands get a program of their own.
programs = {"guessgame": False, "guessgame-cli": True} if sys.platform == "win32" else {"guessgame": True}
for name, console in programs.items():
    EXE(*code, binaries, datas, name=name, console=console, icon=icon, upx=False)

launchers = [
    EXE(*code, exclude_binaries=True, name=name, console=console and sys.platform != "darwin", icon=icon, upx=False)
    for name, console in programs.items()
]
folder = COLLECT(*launchers, binaries, datas, name="guessgame-folder", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="guessgame.app", icon=icon, version=__version__, bundle_identifier="org.guessgame.guessgame")
