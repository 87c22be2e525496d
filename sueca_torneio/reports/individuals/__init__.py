"""The papers and the workbook of an event for individuals."""
