"""What is known of the lists' dates beyond what their sources say."""

from datetime import date

_TCG_STARTS = {
    "2004-09-01": "2004-10-01",
    "2005-03-01": "2005-04-01",
    "2005-09-01": "2005-10-01",
    "2006-03-01": "2006-04-01",
    "2014-07-01": "2014-07-14",
    "2015-07-01": "2015-07-16",
    "2015-11-01": "2015-11-09",
    "2016-04-01": "2016-04-11",
    "2016-08-01": "2016-08-29",
    "2017-03-01": "2017-03-31",
    "2017-06-01": "2017-06-12",
    "2017-09-01": "2017-09-18",
    "2017-11-01": "2017-11-06",
    "2018-02-01": "2018-02-05",
    "2018-05-01": "2018-05-21",
    "2018-09-01": "2018-09-17",
    "2018-12-01": "2018-12-03",
    "2019-01-01": "2019-01-28",
    "2019-04-01": "2019-04-29",
    "2019-07-01": "2019-07-15",
    "2019-10-01": "2019-10-14",
    "2020-01-01": "2020-01-20",
    "2020-06-01": "2020-06-15",
    "2020-09-01": "2020-09-14",
    "2020-12-01": "2020-12-15",
    "2021-03-01": "2021-03-15",
    "2022-05-23": "2022-05-17",
    # The archive has this list twice. The earlier file is taken to be its announcement.
    "2024-12-06": "2024-12-09",
}

TRUE_STARTS = {
    "tcg": {date.fromisoformat(a): date.fromisoformat(b) for a, b in _TCG_STARTS.items()}
}
"""The archive's date for a list, and the day on which it began, from Format Library."""

FIRST_LISTS = {"tcg": date(2004, 10, 1)}
"""The archive's earlier files in this series are the OCG's lists, and so are left out."""

MISSING_LISTS = {
    "tcg": (date(2007, 6, 1), date(2008, 5, 9), date(2016, 2, 8)),
    "ocg-ae": (date(2024, 1, 1), date(2025, 4, 1)),
}
"""Days from which no source has the list: for the TCG a known start, otherwise a quarter's."""

CAVEATS = {
    ("tcg", date(2004, 10, 1)): (
        "The source's TCG list of 2004-10-01 is a copy of the OCG list of 2004-09-01. "
        "The TCG's own may have differed."
    ),
}


def true_start(series: str, written: date) -> date:
    return TRUE_STARTS.get(series, {}).get(written, written)


def next_quarter(day: date) -> date:
    year, month = divmod(day.year * 12 + (day.month - 1) // 3 * 3 + 3, 12)
    return date(year, month + 1, 1)
