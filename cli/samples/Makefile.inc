samples_sources =
