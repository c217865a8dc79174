"""Random play, random clicks and random kills. pytest runs a little; each module can run long."""
