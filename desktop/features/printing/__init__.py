"""One renderer for the printer, PDF files and the preview: a `Job` lays out, `output` paints."""
