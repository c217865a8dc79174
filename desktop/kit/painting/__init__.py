"""Functions of a painter, a rectangle, a value and colours, shared by screen and paper."""
