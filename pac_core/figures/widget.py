"""A widget: a function from typed parameters to a scene, found by its name."""

import importlib
import importlib.util
import inspect
import pkgutil
import re
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, Generic, ParamSpec

from pac_core.checks import ArgumentError
from pac_core.figures.controls import Control
from pac_core.figures.scene import Progress, Scene, Working
from pac_core.steps import completed

Parameters = ParamSpec("Parameters")

# A site's own widgets come first, so that a later edition of the book cannot shadow them.
PACKAGES = ("site_widgets", "pac_core.widgets")


class BadInputError(ValueError):
    """What is wrong with a widget's input: a message for each parameter at fault."""

    def __init__(self, problems: dict[str, str]) -> None:
        super().__init__(" ".join(problems.values()))
        self.problems = problems


class Widget(Generic[Parameters]):
    """A widget function with its controls. Calling it gives the scene."""

    def __init__(
        self, function: Callable[Parameters, Scene | Working], title: str, shows: Iterable[Callable[..., Any]]
    ) -> None:
        self.function, self.title, self.shows = function, title, list(shows)
        self.controls: dict[str, Control] = {}
        self.defaults: dict[str, Any] = {}
        for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
            control = next(iter(getattr(parameter.annotation, "__metadata__", ())), None)
            if not isinstance(control, Control) or parameter.default is parameter.empty:
                raise TypeError(f"{function.__name__}: {name} needs Annotated[type, control] and a default.")
            self.controls[name], self.defaults[name] = control, parameter.default

    def __call__(self, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Scene:
        return finished(self.function(*args, **kwargs))

    def read(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """The arguments that `texts` stand for, with defaults for the rest."""
        values, problems = dict(self.defaults), {}
        for name, text in texts.items():
            control = self.controls.get(name)
            if control is None:
                problems[name] = f"There is no setting “{name[:40]}”. There are: {', '.join(self.controls)}."
                continue
            try:
                values[name] = control.read(text)
            except ValueError as error:
                problems[name] = (
                    f"{control.label[0].upper()}{control.label[1:]} ({name}): {error} {control.allowed()}"
                )
        if problems:
            raise BadInputError(problems)
        return values

    def work(self, values: Mapping[str, Any]) -> Working:
        """Runs the function, passing on its reports of progress."""
        function: Callable[..., Scene | Working] = self.function
        try:
            result = function(**values)
            return result if isinstance(result, Scene) else (yield from result)
        except ArgumentError as error:
            raise BadInputError({error.argument: str(error)}) from error


def widget(
    title: str, *, shows: Iterable[Callable[..., Any]] = ()
) -> Callable[[Callable[Parameters, Scene | Working]], Widget[Parameters]]:
    """Marks the function of a widget. It has the name of its file: `many_runs.py` is `many-runs`.

    Args:
        title: The heading of the figure, in plain words.
        shows: Library functions that do its mathematics. "Python" under the figure lists them too.
    """
    return lambda function: Widget(function, title, shows)


def finished(result: Scene | Generator[Progress, None, Scene]) -> Scene:
    """The scene, after running any long work to its end."""
    return result if isinstance(result, Scene) else completed(result)


def widget_names() -> list[str]:
    """The names of all widgets."""
    packages = [importlib.import_module(name) for name in PACKAGES if importlib.util.find_spec(name)]
    modules = {module.name for package in packages for module in pkgutil.iter_modules(package.__path__)}
    return sorted(module.replace("_", "-") for module in modules if not module.startswith("_"))


def find_widget(name: str) -> Widget[...]:
    """The widget called `name`."""
    module = name.replace("-", "_")
    for package in PACKAGES if re.fullmatch(r"[a-z][a-z0-9-]*", name) else ():
        if importlib.util.find_spec(package) and importlib.util.find_spec(f"{package}.{module}"):
            found = getattr(importlib.import_module(f"{package}.{module}"), module, None)
            if not isinstance(found, Widget):
                raise LookupError(f"{module}.py needs a function {module} with the decorator @widget.")
            return found
    raise LookupError(f"There is no widget “{name}”. There are: {', '.join(widget_names())}.")
