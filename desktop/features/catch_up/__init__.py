"""The grid that catches up with an evening played on paper."""
