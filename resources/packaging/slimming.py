"""Making an executable smaller and quicker to start, without changing what any library does."""

import os
import py_compile
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import shiboken6
from bundle import Entry

# Qt asks ICU only to sort, to change case and to find time zones. The rest is its own.
_ICU_KEPT = """root pool res_index cnvalias icuver icustd likelySubtags langInfo supplementalData metadata
    keyTypeData zoneinfo64 timezoneTypes windowsZones metaZones coll/root coll/res_index coll/ucadata"""


def slimmed(binaries: list[Entry], languages: Iterable[str], workshop: Path) -> list[Entry]:
    if sys.platform != "linux":
        return binaries
    result = []
    for target, source, kind in binaries:
        copy = workshop / Path(target).name
        if kind != "SYMLINK" and copy.name.startswith("libicudata"):
            _trim_icu(Path(source), copy, languages)
        elif kind != "SYMLINK" and "PySide6" not in target and "shiboken6" not in target:
            # Python built from source keeps its debugging symbols. Qt's wheels are already bare.
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
        else:
            copy = Path(source)
        result.append((target, str(copy), kind))
    return result


def compiled_helpers(workshop: Path) -> list[Entry]:
    """PySide6 compiles its helpers at every start, unless they lie unpacked. SBK_EMBED=0 unpacks them."""
    copy = shutil.copytree(Path(shiboken6.__file__).parent, workshop / "shiboken6", dirs_exist_ok=True)
    subprocess.run(
        [sys.executable, "-c", "import shiboken6"],
        cwd=workshop,
        env=os.environ | {"SBK_EMBED": "0"},
        check=True,
    )
    entries = []
    for source in (copy / "files.dir").rglob("*.py"):
        target = source.relative_to(workshop)
        py_compile.compile(str(source), f"{source}c", target.as_posix(), doraise=True)
        entries.append((f"{target}c", f"{source}c", "DATA"))
    return entries


def _trim_icu(library: Path, trimmed: Path, languages: Iterable[str]) -> None:
    """The library is one block of data, so it is cut down with ICU's own tool and linked again."""

    def run(*command: str | Path) -> str:
        return subprocess.check_output(command, cwd=trimmed.parent, text=True)

    name = f"icudt{library.suffix[1:]}"
    package = f"{name}l.dat"
    run("objcopy", "--output-target=binary", "--only-section=.rodata", library, package)
    icupkg = shutil.which("icupkg") or "/usr/sbin/icupkg"
    sorted_as = "|".join(code.partition("_")[0] for code in languages)
    kept = re.compile(rf"({'|'.join(_ICU_KEPT.split())}|coll/({sorted_as})(_\w+)?)\.(res|icu)")
    unwanted = [item for item in run(icupkg, "--list", package).split() if not kept.fullmatch(item)]
    trimmed.with_name("unwanted.txt").write_text("\n".join(unwanted))
    run(icupkg, "--remove", "unwanted.txt", "--ignore-deps", package)
    symbol = f"{name}_dat"
    block = (".section .rodata", ".balign 16", f".globl {symbol}", f'{symbol}: .incbin "{package}"', "")
    trimmed.with_name("data.s").write_text("\n".join(block))
    run("as", "--noexecstack", "-o", "data.o", "data.s")
    run("ld", "-shared", "-soname", library.name, "-o", trimmed, "data.o")
