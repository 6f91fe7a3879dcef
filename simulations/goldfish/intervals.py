"""How far a sampled rate may be from the true one. Intervals are at 95%."""

from math import sqrt
from statistics import NormalDist

_RISK = 0.05
_FEWEST_GAMES = 10


def _z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


def rate_interval(hits: int, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest at 0% and 100%."""
    if not games:
        return 0.0, 1.0
    z = _z(_RISK)
    centre = (hits + z * z / 2) / (games + z * z)
    margin = z * sqrt(hits * (games - hits) / games + z * z / 4) / (games + z * z)
    return (centre - margin if hits else 0.0), (centre + margin if hits < games else 1.0)


def paired_interval(gained: int, lost: int, games: int) -> tuple[float, float]:
    """For the change in a rate over the same games: Bonett and Price's adjusted Wald interval."""
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    margin = _z(_RISK) * sqrt((up + down - (up - down) ** 2) / (games + 2))
    return max(up - down - margin, -1.0), min(up - down + margin, 1.0)


def rates_differ(first: tuple[int, int], second: tuple[int, int], *, among: int) -> bool:
    """Whether two rates, each as hits and games, differ by more than luck.

    Of `among` such questions some would say yes by chance, so the risk is shared between them.
    """
    # With fewer, the normal approximation says yes too often.
    if min(first[1], second[1]) < _FEWEST_GAMES:
        return False
    rates = [((hits + 1) / (games + 2), games + 2) for hits, games in (first, second)]
    error = sqrt(sum(rate * (1 - rate) / games for rate, games in rates))
    return abs(rates[0][0] - rates[1][0]) > _z(_RISK / among) * error
