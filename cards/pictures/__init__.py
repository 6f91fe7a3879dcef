"""Card pictures: fetched once, in the background, and served from our own copy."""
