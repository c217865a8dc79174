"""Recovery plans, and the forecasts behind them."""
