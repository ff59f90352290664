mod fit;
mod measured;
