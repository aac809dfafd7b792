import java.util.Random;

println(random(1), random(-5, 5), random(100), randomGaussian(), randomGaussian(), randomGaussian());
println(noise(0.3), noise(1.5, 2.25), noise(-4.1, 0.7, 9.9));
randomSeed(2024);
noiseSeed(7);
noiseDetail(2, 0.7);
println(random(10), int(random(6)), noise(12.34, 5));
Random dice = new Random(42);
println(dice.nextInt(), dice.nextInt(6), dice.nextFloat(), dice.nextGaussian(), dice.nextBoolean(), dice.nextLong());
