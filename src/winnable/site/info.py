"""What its owner says of a site."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class SiteInfo:
    """All of it is plain text. `address` is the site's public one, and ends in a slash."""

    name: str = "Winnable"
    address: str | None = None
    contact: str | None = None
    notice: str | None = None
    keep_days: int | None = None

    @property
    def contact_link(self) -> str | None:
        """Where the contact leads, if the whole of it is an email address or a web address."""
        contact = self.contact or ""
        if re.fullmatch(r"[\w.+-]+@[\w-]+(\.[\w-]+)+", contact):
            return f"mailto:{contact}"
        return contact if re.fullmatch(r"https?://\S+", contact) else None


#: A site whose owner has said nothing.
DEFAULT_INFO = SiteInfo()
