"""Writing the site's files."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path

import jinja2

from winnable.site import addresses, offline, values
from winnable.site.bundles import page_bundles, served_bundles
from winnable.site.info import DEFAULT_INFO, SiteInfo
from winnable.site.languages import Language, all_languages
from winnable.site.static_files import folder_for

_HERE = Path(__file__).parent
_LINKED_BY_SCRIPTS = ("home", "privacy")
_compact_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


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
    site = _Site(all_languages(), (leaderboard or "") if compete else None, info, leave_out)
    for name, content in site.files().items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


class _Site:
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
        self._survey = json.loads((_HERE / "aces_up_survey.json").read_bytes())
        self._every_deal = json.loads((_HERE / "aces_up_every_deal.json").read_bytes())
        self._bundles = served_bundles()
        self._part_texts = {language.tag: dict(self._texts(language)) for language in languages}
        self._static = folder_for([self._bundles, *self._part_texts.values()])

    def files(self) -> dict[str, bytes]:
        """By their paths from the site's root."""
        shared = {icon.name: icon.read_bytes() for icon in (_HERE / "icons").iterdir()}
        shared |= self._in_static(self._bundles)
        files = {name: text.encode() for name, text in self._for_the_web().items()}
        for language in self._languages:
            own = shared | self._in_static(self._part_texts[language.tag])
            own |= {name: text.encode() for name, text in self._pages(language)}
            own = {name: content for name, content in own.items() if name not in self._leave_out}
            files |= own
            worker = offline.worker(language, self._languages, own, self._static)
            files[offline.worker_name(language)] = worker
        return {name: content for name, content in files.items() if name not in self._leave_out}

    def _in_static(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        return {self._static + name: content for name, content in files.items()}

    def _pages(self, language: Language) -> Iterator[tuple[str, str]]:
        yield language.folder + offline.MANIFEST, offline.manifest(language, self._info.name)
        for page, address in self._addresses(language).items():
            yield f"{address}index.html", self._page(language, page, address, _root_of(address))

    def _texts(self, language: Language) -> Iterator[tuple[str, bytes]]:
        """For each part of each page: its messages, and its template if it has one."""
        names = templates().list_templates()
        for page, bundle in page_bundles().items():
            root = _root_of(self._addresses(language)[page])
            for name, part in bundle["parts"].items():
                template = f"{page}.{name}.html"
                context = self._context(language, page, root) if template in names else None
                text = {
                    "messages": language.words.for_script(part["keys"]),
                    "html": templates().get_template(template).render(context) if context else "",
                }
                if any(text.values()):
                    yield _text_name(page, name, language), _compact_json(text).encode()

    def _for_the_web(self) -> dict[str, str]:
        texts = {addresses.NOT_FOUND: self._not_found()}
        if self._info.address:
            listed = (self._addresses(language).values() for language in self._languages)
            texts |= addresses.search_files(self._info.address, dict.fromkeys(chain(*listed)))
        return texts

    def _addresses(self, language: Language) -> dict[str, str]:
        """A page that the site's owner has written speaks for them in every language."""
        return {
            page: address
            if f"{address}index.html" in self._leave_out
            else language.folder + address
            for page, address in addresses.PAGES.items()
        }

    def _links(self, language: Language, root: str) -> dict[str, str]:
        return {name: root + place for name, place in self._addresses(language).items()}

    def _not_found(self) -> str:
        """One file answers at any depth, so it holds every language, and no relative link."""
        english, *others = self._languages
        root = self._info.address or "/"
        rest = [self._page(other, "not-found", None, root, is_translation=True) for other in others]
        return self._page(english, "not-found", None, root, translations=rest)

    def _page(
        self, language: Language, page: str, address: str | None, root: str, **more: object
    ) -> str:
        if bundle := page_bundles().get(page):
            texts = self._part_texts[language.tag]
            more["script_data"] = values.page_data(page, root, self._leaderboard) | {
                "static": self._static,
                "parts": {
                    name: [*texts.keys() & {_text_name(page, name, language)}, *part["files"]]
                    for name, part in bundle["parts"].items()
                },
                "links": {name: self._links(language, root)[name] for name in _LINKED_BY_SCRIPTS},
                "worker": offline.worker_name(language),
                "firstWeekday": language.in_its_region.first_week_day + 1,
                "messages": language.words.for_script(bundle["keys"]),
            }
        return (
            templates()
            .get_template(f"{page}.html")
            .render(
                self._context(language, page, root),
                address=address,
                static=root + self._static,
                files=bundle["files"] if bundle else ["text-page.css"],
                **more,
            )
        )

    def _context(self, language: Language, page: str, root: str) -> dict[str, object]:
        """What every template can use."""
        return {
            "page": page,
            "root": root,
            "links": self._links(language, root),
            "language": language,
            "languages": self._languages,
            "info": self._info,
            "site_name": self._info.name,
            "t": language.words.markup,
            "written": language.words.value,
            "data": values.page_data(page, root, self._leaderboard),
            "survey": self._survey,
            "every_deal": self._every_deal,
            "addresses": addresses,
            "values": values,
            "theme_colours": offline.THEME_COLOURS,
        }


def _root_of(address: str) -> str:
    return "../" * address.count("/") or "./"


def _text_name(page: str, part: str, language: Language) -> str:
    return f"{page}/{part}.{language.tag}.json"


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = _compact_json.keywords
    return environment
