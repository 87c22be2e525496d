"""The Linux bundle: one folder that runs from wherever it is unpacked."""
