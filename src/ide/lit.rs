//! lit tests.
