"""The program's statements, functions and classes as lines of Python."""

from __future__ import annotations

import re
import textwrap
from typing import assert_never

from .._lower import program as p
from .._model.types import Type
from .expressions import Module
from .layout import INDENT, WIDTH, Code, around, lines_of, listed, quoted


def docstring(lines: list[str], indent: str) -> list[str]:
    wrapped: list[str] = []
    room = WIDTH - len(indent) - 6
    for line in (quoted(one)[1:-1] for one in lines):
        hanging = " " * (len(line) - len(line.lstrip()) + 2)
        parts = [line] if len(line) <= room else None
        wrapped += parts or textwrap.wrap(
            line, room, subsequent_indent=hanging, break_long_words=False
        )
    text = "\n".join(wrapped).replace("\n\n\n", "\n\n")
    whole = f'"""{text}\n"""' if len(wrapped) > 1 else f'"""{text}"""'
    return [indent + line if line else "" for line in whole.split("\n")]


def _noted(code: Code, indent: str, note: str) -> list[str]:
    lines = lines_of(code, indent)
    if note and len(lines) == 1 and len(beside := f"{lines[0]}  # {note}") <= WIDTH:
        return [beside]
    return [f"{indent}# {note}", *lines] if note else lines


class Writer:
    def __init__(self, module: Module) -> None:
        self._module = module
        # The result of the function being written, until the assignment that declares it.
        self._undeclared: Type | str | None = None

    def _block(self, body: list[p.Statement], indent: str) -> list[str]:
        inner = indent + INDENT
        return [line for one in body for line in self._statement(one, inner)] or [f"{inner}pass"]

    def _statement(self, statement: p.Statement, indent: str) -> list[str]:
        module = self._module
        match statement:
            case p.Assign():
                target = module(statement.target).flat
                if target == "result" and self._undeclared is not None:
                    target, self._undeclared = (
                        f"result: {module.annotation(self._undeclared)}",
                        None,
                    )
                code = around(f"{target} {statement.operator}= ", module(statement.value))
                return _noted(code, indent, statement.note)
            case p.Run(value=None):
                return _noted(Code(statement.keyword), indent, statement.note)
            case p.Run():
                assert statement.value is not None
                keyword = f"{statement.keyword} " if statement.keyword else ""
                return _noted(around(keyword, module(statement.value)), indent, statement.note)
            case p.If():
                return self._branch(statement, indent, "if")
            case p.For():
                body, name = (
                    self._block(statement.body, indent),
                    module.variable(statement.variable),
                )
                is_read = re.search(rf"(?<![\w.]){name}\b", "\n".join(body))
                header = around(
                    f"for {name if is_read else '_'} in ", module(statement.source), ":"
                )
                return _noted(header, indent, statement.note) + body
            case p.Function():
                return ["", *self.function(statement, indent), ""]
            case p.Pending():
                raise AssertionError(f"no pass has dealt with {statement}")
            case _:
                assert_never(statement)

    def _branch(self, branch: p.If, indent: str, keyword: str) -> list[str]:
        test, body, otherwise = branch.test, branch.body, branch.otherwise
        while not otherwise and len(body) == 1 and isinstance(inner := body[0], p.If):
            if inner.otherwise or (inner.note and branch.note):
                break
            test, body = p.op("and", test, inner.test), inner.body
        match body, otherwise:
            case [p.Assign() as one], [p.Assign() as other] if keyword == "if" and (
                (one.target, one.operator) == (other.target, other.operator)
            ):
                either = p.op("if", one.value, test, other.value)
                return self._statement(
                    p.Assign(one.target, either, one.operator, branch.note), indent
                )
        code = self._module(test)
        code = code.parts[0] if isinstance(test, p.Operation) and test.operator == ":=" else code
        lines = _noted(around(f"{keyword} ", code, ":"), indent, branch.note)
        lines += self._block(body, indent)
        if len(otherwise) == 1 and isinstance(otherwise[0], p.If):
            return lines + self._branch(otherwise[0], indent, "elif")
        return lines + ([f"{indent}else:", *self._block(otherwise, indent)] if otherwise else [])

    def function(self, function: p.Function, indent: str) -> list[str]:
        module, parameters = self._module, []
        for one in function.parameters:
            typed = f": {module.annotation(one.type)}" if one.type else ""
            default = f" = {module(one.default).flat}" if one.default else ""
            parameters.append(Code(module.variable(one.variable) + typed + default))
        result, self._undeclared = module.annotation(function.result), function.result
        header = listed(f"def {function.name}(", parameters, f") -> {result}:")
        body = self._block(function.body, indent)
        return lines_of(header, indent) + (body[1:] if not body[0] else body)

    def _attribute(self, attribute: p.Attribute) -> list[str]:
        module = self._module
        typed = attribute.name + (
            f": {module.annotation(attribute.type)}" if attribute.type else ""
        )
        if attribute.value is None:
            return [INDENT + typed]
        return lines_of(around(f"{typed} = ", module(attribute.value)), INDENT)

    def class_of(self, made: p.Class, doc: list[str], params: list[p.Attribute]) -> list[str]:
        module, name = self._module, made.name
        if isinstance(name, p.Member):
            module.self_is = name.rule if made.base in ("rt.Action", "rt.Maneuver") else None
            name = module.member(name)
        groups = [docstring(doc, INDENT)] if doc else []
        for group in (made.attributes[0], params, *made.attributes[1:]):
            groups += [[line for one in group for line in self._attribute(one)]] * bool(group)
        for function in made.functions:
            is_static = function.parameters[0].variable != p.SELF
            groups.append([f"{INDENT}@staticmethod"] * is_static + self.function(function, INDENT))
        module.self_is = None
        return [f"class {name}({made.base}):", *[x for group in groups for x in ("", *group)][1:]]
