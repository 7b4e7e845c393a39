"""Writing the static site into a folder that may hold other things."""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from winnable.errors import WinnableError
from winnable.site import build_site
from winnable.site.addresses import REPLACEABLE
from winnable.site.info import DEFAULT_INFO, SiteInfo
from winnable.site.offline import is_worker
from winnable.site.static_files import is_permanent

#: Lists the files that builds wrote, which are the only ones that a build replaces or removes.
RECORD_NAME = ".winnable-build.json"


def publish_site(directory: Path, leaderboard: str | None, info: SiteInfo = DEFAULT_INFO) -> int:
    """Build the site into `directory`, and return the number of its files."""
    earlier, retired = _read_record(directory)
    custom = [name for name in REPLACEABLE if name not in earlier and (directory / name).exists()]
    with TemporaryDirectory(prefix="winnable-") as scratch:
        build_site(
            Path(scratch),
            leaderboard=leaderboard,
            compete=leaderboard is not None,
            info=info,
            leave_out=custom,
        )
        files = {
            path.relative_to(scratch).as_posix(): path.read_bytes()
            for path in Path(scratch).rglob("*")
            if path.is_file()
        }
    try:
        _install(files, directory, earlier, retired)
    except OSError as error:
        raise WinnableError(
            f"cannot write {error.filename or directory}: {error.strerror}"
        ) from None
    return len(files)


def _install(
    files: dict[str, bytes], directory: Path, earlier: set[str], retired: set[str]
) -> None:
    for name, content in sorted(files.items()):
        _check_free(directory, name, content, ours=name in earlier)
    directory.mkdir(parents=True, exist_ok=True)
    # Pages that are open may still ask for the last build's files, so those stay for one more.
    kept = {name for name in earlier - files.keys() if name.startswith("static/")}
    if any(is_permanent(name) for name in files.keys() - earlier):
        kept -= retired
    _write_record(directory, earlier | files.keys(), retired)  # an interrupted build can be rerun
    # Each file comes after those that it names: a worker lists the pages, and they the rest.
    for name in sorted(files, key=lambda name: (is_worker(name), not is_permanent(name))):
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[name])
    for name in earlier - files.keys() - kept:
        _remove(directory, name)
    _write_record(directory, files.keys() | kept, kept)


def _check_free(directory: Path, name: str, content: bytes, *, ours: bool) -> None:
    path = directory / name
    for folder in path.parents:
        if folder.exists() and not folder.is_dir():
            raise WinnableError(f"{folder} is a file, where the site needs a folder")
    if not _is_plain(directory, name):
        raise WinnableError(f"{path} is or lies behind a link, so nothing was written")
    if path.exists() and not (path.is_file() and (ours or path.read_bytes() == content)):
        raise WinnableError(
            f"{path} is not from an earlier build, so nothing was written:"
            " move it or choose another folder"
        )


def _is_plain(directory: Path, name: str) -> bool:
    """Whether the name stays inside the folder, through no link and no `..`."""
    root = directory.resolve()
    path = (root / name).resolve()
    return path == root / name and root in path.parents


def _remove(directory: Path, name: str) -> None:
    if _is_plain(directory, name) and (directory / name).is_file():
        (directory / name).unlink()
        with suppress(OSError):  # at the first folder that still holds something
            for folder in Path(name).parents[:-1]:
                (directory / folder).rmdir()


def _read_record(directory: Path) -> tuple[set[str], set[str]]:
    """The files that builds wrote, and those of them that only the build before the last uses."""
    path = directory / RECORD_NAME
    if not path.exists():
        return set(), set()
    try:
        record = json.loads(path.read_bytes())
        return set(map(str, record["files"])), set(map(str, record.get("retired", [])))
    except (ValueError, KeyError, TypeError):
        raise WinnableError(f"{path} is damaged: build into an empty folder") from None


def _write_record(directory: Path, names: set[str], retired: set[str]) -> None:
    record = {"version": 1, "files": sorted(names), "retired": sorted(retired)}
    (directory / RECORD_NAME).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
