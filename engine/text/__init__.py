"""The grammar that turns English card text into effects."""

from engine.text.compiler import compile_card

__all__ = ["compile_card"]
