let v = vec(2, 1);
