"""The pages, the feed and the API of the lists."""
