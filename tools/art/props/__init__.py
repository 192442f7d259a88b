"""The props and landmarks that a level can place: a sheet each."""
