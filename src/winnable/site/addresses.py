"""Where the site's pages are, for browsers, search engines and link previews."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from xml.sax.saxutils import escape

from winnable.site.bundles import OPENING, bundle

#: Each page's address below its language's folder. It has a template of the same name, and may
#: have a script, page/NAME.js.
PAGES = {
    "home": "",
    "aces-up": "aces-up/",
    "klondike": "klondike/",
    "solve": "solve/",
    "practice": "practice/",
    "privacy": "privacy/",
}
NOT_FOUND = "404.html"
PREVIEW = "link-preview.jpg"
PREVIEW_SIZE = (1200, 630)

#: Files that no browser needs offline.
FOR_THE_WEB = (NOT_FOUND, PREVIEW, "sitemap.xml", "robots.txt")
#: Files that give way to the owner's own.
REPLACEABLE = (*FOR_THE_WEB, f"{PAGES['privacy']}index.html")

#: The only inline script. page/entries/plain/opening.dom.js says what it is for.
OPENING_SCRIPT = bundle(OPENING)


def search_files(address: str, pages: Iterable[str]) -> dict[str, str]:
    """The sitemap, and where crawlers would look for one, a robots.txt that names it."""
    places = "".join(f"<url><loc>{escape(address + page)}</loc></url>\n" for page in pages)
    files = {
        "sitemap.xml": '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{places}</urlset>\n'
    }
    if urlsplit(address).path == "/":
        files["robots.txt"] = f"User-agent: *\nDisallow: /api/\n\nSitemap: {address}sitemap.xml\n"
    return files
