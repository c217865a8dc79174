"""One renderer for the printer, PDF files and the preview.

A `Job` turns a campaign into pages. Each game describes its sheets as blocks, which flow from
page to page, and `output` paints the pages on a device.
"""
