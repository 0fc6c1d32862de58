"""Operations that combine packages. Commands and the Python API call them."""
