import json
import re


def page(site, address):
    return (site / address / "index.html").read_text("utf-8")


def data_of(site, address):
    return json.loads(re.search('id="site-data">(.*?)</script>', page(site, address))[1])


def help_of(site, address):
    data = data_of(site, address)
    return json.loads((site / data["static"] / data["parts"]["help"][0]).read_bytes())["html"]
