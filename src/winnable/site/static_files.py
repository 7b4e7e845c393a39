"""What pages load, in a folder that is named after its contents.

So no page can be given a file of another build, and a cache may keep each file for good.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping


def folder_for(groups: Iterable[Mapping[str, bytes]]) -> str:
    digest = hashlib.sha256()
    for files in groups:
        for name in sorted(files):
            digest.update(name.encode() + files[name])
    return f"static/{digest.hexdigest()[:12]}/"


def is_permanent(name: str) -> bool:
    """Whether a file of this name, from the site's root, always has the same contents."""
    return bool(re.match(r"static/[0-9a-f]{12}/", name))
