"""The public sources of card data, and the sync that turns them into the catalogue."""
