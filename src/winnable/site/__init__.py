"""The static site: a home page and both games."""

from winnable.site.builder import build_site

__all__ = ["build_site"]
