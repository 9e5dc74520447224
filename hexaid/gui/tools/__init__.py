"""A class for each thing that clicks on the map can mean."""
