mod events;
mod fixed_draws;
mod reasons;
mod standings;
mod swiss;
mod trf;
