"""The templates, styles, scripts and interface strings: the project's own over the defaults."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

from jinja2 import BytecodeCache, DictLoader, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from wardenpress.model.settings import Settings

_DRAWING = re.compile(r"""url\(["']?(?:\./)?([^"'():]+\.svg)["']?\)""")


class Theme:
    """Templates run in a sandbox, so give them plain values and never a Path or a Library."""

    def __init__(
        self, files: Mapping[str, str], strings: Mapping[str, str], settings: Settings
    ) -> None:
        self.files = files
        """Text by path in templates/."""
        self.strings = strings
        self._language = settings.language
        self.direction = "rtl" if settings.right_to_left else "ltr"

    def say(self, key: str, **values: object) -> str:
        """An interface string, with each `{name}` filled in."""
        text = self.strings[key]
        for name, value in values.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text

    def folder(self, name: str) -> list[str]:
        """The paths of the files in a folder of templates/, sorted."""
        return sorted(path for path in self.files if path.startswith(f"{name}/"))

    def theme_styles(self, name: str, file: str, colour: str = "") -> str:
        """A style sheet in templates/themes/NAME/, if there is one, with its drawings inside it.

        `colour` takes the place of `currentColor` in them.
        """

        def embedded(match: re.Match[str]) -> str:
            if (drawing := self.files.get(f"themes/{name}/{match[1]}")) is None:
                return match[0]
            drawing = " ".join(drawing.replace("currentColor", colour or "currentColor").split())
            return f'url("data:image/svg+xml,{quote(drawing, safe=" =:/,")}")'

        return _DRAWING.sub(embedded, self.files.get(f"themes/{name}/{file}", ""))

    def macros(self, template: str) -> Any:
        """Its macros, as attributes that can be called."""
        return self._environment.get_template(template).module

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self._environment.get_template(template).render(context))

    @cached_property
    def _environment(self) -> ImmutableSandboxedEnvironment:
        environment = ImmutableSandboxedEnvironment(
            loader=_NamedLoader(self.files),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        environment.globals.update(say=self.say, language=self._language, direction=self.direction)
        return environment


class _NamedLoader(DictLoader):
    """Gives each template a file name, so that an error in it can be traced to its line."""

    def get_source(self, environment: Any, template: str) -> tuple[str, Any, Any]:
        text, _, is_current = super().get_source(environment, template)
        return text, f"templates/{template}", is_current


class _Compiled(BytecodeCache):
    """Spares `serve` compiling every template on each save. Never on disk, since it is code."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()
