"""The browser versions in package.json, checked against MDN's compatibility data."""

import json
import re

import pytest
import tinycss2

from golf.host.node import install_packages
from golf.host.workspace import CHECKOUT

BROWSERS = json.loads((CHECKOUT / "package.json").read_bytes())["browsers"]

# A browser without these loses only polish.
ENHANCEMENTS = re.compile(r"\.(-webkit-|-moz-|forced-color-adjust|scrollbar-|text-wrap|property$)")


@pytest.fixture(scope="module")
def data():
    folder = CHECKOUT / "tests/compatibility"
    install_packages(folder)
    return json.loads((folder / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def entry(data, path):
    for name in path.split("."):
        data = data.get(name, {})
    return data.get("__compat")


def version(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def first_version(feature, browser):
    """With a prefix too, which esbuild adds. Partial support is support with a noted bug."""
    support = feature["support"][browser]
    versions = [
        version(each["version_added"])
        for each in (support if isinstance(support, list) else [support])
        if each["version_added"] not in (False, "preview") and "flags" not in each
    ]
    return min(versions, default=(9999,))


def lacking(data, paths):
    return {
        f"{path} in {browser}"
        for path in paths
        if (feature := entry(data, path)) and not ENHANCEMENTS.search(path)
        for browser, oldest in BROWSERS.items()
        if first_version(feature, browser) > version(oldest)
    }


def features_of_rules(rules):
    """Each name that MDN might know a feature by. It knows most under only one of them."""
    earlier = set()
    for rule in tinycss2.parse_blocks_contents(rules, skip_whitespace=True, skip_comments=True):
        if rule.type == "declaration":
            # A second declaration of a property has the first to fall back on.
            if rule.name not in earlier:
                yield f"css.properties.{rule.name}"
                yield from features_of_value(rule.name, rule.value)
            earlier.add(rule.name)
            continue
        if rule.type == "at-rule":
            yield f"css.at-rules.{rule.at_keyword}"
            yield from features_of_value("aspect-ratio", rule.prelude)
        else:
            names = re.findall(r":([a-z-]+)", tinycss2.serialize(rule.prelude))
            yield from (f"css.selectors.{name}" for name in names)
        if getattr(rule, "at_keyword", None) != "supports":
            yield from features_of_rules(rule.content or [])


def features_of_value(name, tokens):
    if "/" in tokens:
        if name == "content":
            yield "css.properties.content.alt_text"
        decimals = [each for each in tokens if each.type == "number" and not each.is_integer]
        if name == "aspect-ratio" and decimals:
            yield "css.types.ratio.number_value"
    for token in tokens:
        if token.type == "ident":
            yield f"css.properties.{name}.{token.value}"
        elif token.type == "number" and name == "aspect-ratio" and "/" not in tokens:
            yield "css.types.ratio.number_value"
        elif token.type == "dimension":
            yield f"css.types.length.{token.unit}"
        elif token.type == "function":
            for group in ("", "color.", "gradient.", "easing-function."):
                suffix = "-function" if group.startswith("easing") else ""
                yield f"css.types.{group}{token.name}{suffix}"
            yield from features_of_value(name if token.name != "calc" else "", token.arguments)
        elif token.type == "() block":
            yield from features_of_value(name, token.content)


def test_the_styles_work_in_the_stated_browsers(data, site_files):
    [styles] = re.findall(r"<style>(.*?)</style>", site_files["index.html"].decode(), re.DOTALL)
    assert not (missing := lacking(data, set(features_of_rules(styles)))), "\n".join(
        sorted(missing)
    )


@pytest.mark.parametrize(
    "styles",
    [
        'a::after { content: "x" / "" }',
        "a { color: light-dark(red, blue) }",
        "a:popover-open { top: 0 }",
        "@starting-style { a { top: 0 } }",
        "@media (min-aspect-ratio: 1.5) { a { top: 0 } }",
    ],
)
def test_newer_styles_are_noticed(data, styles):
    assert lacking(data, features_of_rules(styles))


@pytest.mark.parametrize(
    ("browser", "path", "probe"),
    [
        ("chrome", "css.types.color.color-mix", "color-mix("),
        ("firefox", "css.selectors.has", ":has("),
        ("safari", "javascript.regular_expressions.lookbehind_assertion", "(?<="),
    ],
)
def test_the_guard_admits_each_browser_from_the_stated_version(data, browser, path, probe):
    assert probe in (CHECKOUT / "static/js/guard.js").read_text(encoding="utf-8")
    assert first_version(entry(data, path), browser) == version(BROWSERS[browser])
    assert lacking(data, [path]) == set()


def test_the_readme_states_the_same_versions():
    readme = " ".join((CHECKOUT / "README.md").read_text(encoding="utf-8").lower().split())
    assert [each for each in BROWSERS.items() if " ".join(each) not in readme] == []
