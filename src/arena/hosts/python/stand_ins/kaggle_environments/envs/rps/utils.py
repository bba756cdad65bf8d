"""The one function that agents import from Kaggle's package."""


def get_score(left_move: int, right_move: int) -> float:
    """1 if the left move wins, -1 if it loses, and 0 for a tie."""
    return (0, 1.0, -1.0)[(left_move - right_move) % 3]
