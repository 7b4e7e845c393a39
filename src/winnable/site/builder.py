"""Writing the site's files."""

import json
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import jinja2

from winnable.site import addresses, offline, values
from winnable.site.bundles import STATIC, bundle, served_bundles
from winnable.site.info import DEFAULT_INFO, SiteInfo
from winnable.site.languages import Language, all_languages
from winnable.site.words import keys_used_by

_HERE = Path(__file__).parent
_KERNEL = _HERE.parent / "solver" / "kernel.wasm"


def build_site(
    directory: Path,
    *,
    leaderboard: str | None = None,
    compete: bool = True,
    info: SiteInfo = DEFAULT_INFO,
    leave_out: Collection[str] = (),
) -> None:
    """Write the whole static site into `directory`. It works under any path of any server.

    `leaderboard` is the base URL under which `api/...` lives; None means the site's own root.
    Without `compete` the site has no leaderboard at all.
    """
    languages = all_languages()
    pages = _Pages(languages, (leaderboard or "") if compete else None, info, leave_out)
    files = {name: text.encode() for name, text in (pages.texts() | served_bundles()).items()}
    files |= {icon.name: icon.read_bytes() for icon in (_HERE / "icons").iterdir()}
    files["static/solver/kernel.wasm"] = _KERNEL.read_bytes()
    for name in files.keys() - leave_out:
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[name])
    offline.write_workers(directory, languages)


class _Pages:
    """All that is worded, in every language."""

    def __init__(
        self,
        languages: Sequence[Language],
        leaderboard: str | None,
        info: SiteInfo,
        leave_out: Collection[str],
    ) -> None:
        self._languages = languages
        self._leaderboard = leaderboard
        self._info = info
        self._leave_out = leave_out
        self._survey = json.loads((_HERE / "aces_up_survey.json").read_text(encoding="utf-8"))

    def texts(self) -> dict[str, str]:
        texts, listed = {}, {}
        for language in self._languages:
            for page, address in self._addresses(language).items():
                root = "../" * address.count("/") or "./"
                listed[address] = self._render(language, page, address, root)
            home = listed[language.folder]
            manifest = offline.manifest(language, self._info.name, home)
            texts[language.folder + offline.MANIFEST] = manifest
        texts |= {f"{address}index.html": text for address, text in listed.items()}
        if self._info.address:
            texts |= addresses.search_files(self._info.address, listed)
        return texts | {addresses.NOT_FOUND: self._not_found()}

    def _addresses(self, language: Language) -> dict[str, str]:
        """A page that the site's owner has written speaks for them in every language."""
        return {
            page: address
            if f"{address}index.html" in self._leave_out
            else language.folder + address
            for page, address in addresses.PAGES.items()
        }

    def _not_found(self) -> str:
        """One file answers at any depth, so it holds every language, and no relative link."""
        english, *others = self._languages
        root = self._info.address or "/"
        parts = [self._render(other, "not-found", None, root, is_part=True) for other in others]
        return self._render(english, "not-found", None, root, translations=parts)

    def _render(
        self, language: Language, page: str, address: str | None, root: str, **more: object
    ) -> str:
        words = language.words
        links = {name: root + place for name, place in self._addresses(language).items()}
        data = values.page_data(page, root, self._leaderboard)
        if address is not None and (keys := _keys_of_script(page)):
            data |= {
                "links": links,
                "worker": offline.worker_name(language),
                "firstWeekday": language.in_its_region.first_week_day + 1,
                "messages": words.for_script(keys),
            }
        return (
            _templates()
            .get_template(f"{page}.html")
            .render(
                page=page,
                address=address,
                root=root,
                links=links,
                language=language,
                languages=self._languages,
                info=self._info,
                site_name=self._info.name,
                t=words.markup,
                written=words.value,
                data=data,
                survey=self._survey,
                addresses=addresses,
                values=values,
                **more,
            )
        )


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return templates


@cache
def _keys_of_script(page: str) -> list[str]:
    script = f"{page}.js"
    return keys_used_by(bundle(script)) if (STATIC / script).exists() else []
