// The rule language's built-ins that sketches lack, in that language, as core/physics has them. Each calls only
// those below it. helpers.cpp fills in the words in capitals.

function moveAll(balls, bounce) {
  for (const ball of balls) {
    ball.pos += ball.vel;
    SIDES
  }
}

function collideAll(balls, bounce) {
  const flights = [];
  for (let i = 0; i < balls.length; i++) flights.push({flown: 1, rank: 0});
  const rounds = constrain(floor(2000 / (balls.length + 1)), 1, 8);
  let bounces = 0;
  for (let pass = 0; pass < rounds; pass++) {
    const before = bounces;
    for (const pair of pairsThatMet(balls, flights)) {
      const one = balls[pair.one], other = balls[pair.other];
      const ago = sinceTouch(one, other, min(flights[pair.one].flown, flights[pair.other].flown));
      if (ago > 0) {
        pushApart(one, other, other.pos - one.pos - (other.vel - one.vel) * ago, bounce, ago);
        flights[pair.one].flown = ago;
        flights[pair.other].flown = ago;
        bounces += 1;
      }
      separate(one, other, bounce);
    }
    if (bounces == before) break;
  }
  for (const ball of balls) keepInside(ball, 1);
  return bounces;
}

function pairsThatMet(balls, flights) {
  const reach = rankByPlace(balls, flights);
  const pairs = [];
  for (let i = 0; i < balls.length; i++) {
    const x = balls[i].pos.x, y = balls[i].pos.y;
    for (let j = 0; j < i; j++) {
      const near = balls[j];
      if (abs(near.pos.x - x) > reach || abs(near.pos.y - y) > reach || !haveMet(balls[i], near)) continue;
      const one = flights[i].rank < flights[j].rank ? i : j, other = i + j - one;
      const ago = sinceTouch(balls[one], balls[other], min(flights[i].flown, flights[j].flown));
      const pair = {ago: ago, one: one, other: other};
      let place = pairs.length;
      pairs.push(pair);
      for (; place > 0 && comesFirst(pair, pairs[place - 1], flights); place--) pairs[place] = pairs[place - 1];
      pairs[place] = pair;
    }
  }
  return pairs;
}

function comesFirst(pair, rival, flights) {
  if (pair.ago != rival.ago) return pair.ago > rival.ago;
  if (pair.one != rival.one) return flights[pair.one].rank < flights[rival.one].rank;
  return flights[pair.other].rank < flights[rival.other].rank;
}

function rankByPlace(balls, flights) {
  let cell = max(floor(sqrt(floor(coarse(width) * coarse(height) / (2 * balls.length)))), 8);
  let reach = 0;
  for (const ball of balls) {
    const middle = ball.pos - ball.vel * 0.5;
    const half = vec(abs(ball.vel.x * 0.5) + ball.r, abs(ball.vel.y * 0.5) + ball.r);
    cell = max(cell, coarse(middle.x + half.x) - coarse(middle.x - half.x), coarse(middle.y + half.y) - coarse(middle.y - half.y));
    reach = max(reach, 2 * (ball.r + length(ball.vel)));
  }
  const share = floor(65536 / cell) / 65536;
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i];
    const column = floor(min(coarse(ball.pos.x - ball.vel.x * 0.5 - abs(ball.vel.x * 0.5) - ball.r), coarse(width)) * share);
    const row = floor(min(coarse(ball.pos.y - ball.vel.y * 0.5 - abs(ball.vel.y * 0.5) - ball.r), coarse(height)) * share);
    flights[i].rank = (row * (32768 * share + 1) + column) * balls.length + i;
  }
  return reach;
}

function coarse(distance) {
  return floor(constrain(distance * (32767 / max(width, height)), 0, 32767));
}

function haveMet(one, other) {
  const between = other.pos - one.pos, closing = other.vel - one.vel;
  const ago = closing == vec(0, 0) ? 0 : constrain(dot(between, closing) / dot(closing, closing), 0, 1);
  return length(between - closing * ago) < one.r + other.r;
}

function sinceTouch(one, other, longest) {
  const between = other.pos - one.pos, closing = other.vel - one.vel;
  const reach = one.r + other.r, aside = cross(between, closing);
  const squared = dot(closing, closing);
  const discriminant = reach * reach * squared - aside * aside;
  if (discriminant <= 0 || dot(between - closing * longest, closing) >= -1e-10 * (reach * reach + squared)) return 0;
  return constrain((dot(between, closing) + sqrt(discriminant)) / squared, 0, longest);
}

function separate(one, other, bounce) {
  const between = other.pos - one.pos;
  const depth = one.r + other.r - length(between);
  if (depth <= 0) return;
  const apart = length(between) > 0 ? between / length(between) : vec(0.8, 0.6);
  const masses = massOf(one) + massOf(other);
  one.pos -= apart * (depth * (massOf(other) / masses));
  other.pos += apart * (depth * (massOf(one) / masses));
  if (dot(one.vel - other.vel, apart) > 0) pushApart(one, other, apart, bounce, 0);
}

function pushApart(one, other, apart, bounce, ago) {
  const change = apart * ((1 + bounce) * dot(one.vel - other.vel, apart) / dot(apart, apart));
  const masses = massOf(one) + massOf(other);
  const lost = change * (massOf(other) / masses), gained = change * (massOf(one) / masses);
  one.vel -= lost;
  one.pos -= lost * ago;
  other.vel += gained;
  other.pos += gained * ago;
}

function massOf(ball) {
  return MASS;
}

function keepInside(ball, bounce) {
  const inside = vec(constrain(ball.pos.x, ball.r, width - ball.r), constrain(ball.pos.y, ball.r, height - ball.r));
  if ((ball.pos.x - inside.x) * ball.vel.x > 0) ball.vel.x *= -bounce;
  if ((ball.pos.y - inside.y) * ball.vel.y > 0) ball.vel.y *= -bounce;
  ball.pos = inside;
}

function sweep(from, velocity, radius, bounce, gravity) {
  const ball = {pos: from, vel: velocity, bounces: 0, normal: vec(0, 0)};
  if (ball.pos.x <= 0 || ball.pos.x >= width) ball.pos.x = constrain(ball.pos.x, radius, width - radius);
  if (ball.pos.y <= 0 || ball.pos.y >= height) ball.pos.y = constrain(ball.pos.y, radius, height - radius);
  pushOutOfWalls(ball, radius);
  const slidAlong = [];
  let time = 0;
  for (let leg = 0; leg < 256; leg++) {
    const contacts = contactsAt(ball.pos, radius);
    bounceOff(ball, contacts, bounce, gravity, time);
    const allowed = slideAlongAll(ball.vel, contacts);
    if (allowed != ball.vel) {
      ball.normal = normalize(allowed - ball.vel);
      for (const contact of contacts) slidAlong.push(contact);
      const cradled = allowed.y * gravity < 0 && length(allowed) < 2 * abs(gravity) && length(slideAlongAll(vec(0, gravity), slidAlong)) == 0;
      ball.vel = cradled || length(allowed) < 0.001 ? vec(0, 0) : allowed;
    }
    const move = ball.vel * (1 - time);
    const share = timeToClearWall(ball.pos, radius, move);
    ball.pos += move * share;
    time += (1 - time) * share;
    if (share >= 1) break;
  }
  if (slidAlong.length > 0) ball.vel *= 0.98;
  return ball;
}

function pushOutOfWalls(ball, radius) {
  for (let pass = 0; pass < 32; pass++) {
    let shove = vec(0, 0), shoves = 0;
    for (const contact of contactsAt(ball.pos, radius)) {
      if (contact.depth <= TOUCHING) continue;
      shove += contact.normal * contact.depth;
      shoves += 1;
    }
    if (length(shove) <= TOUCHING) return;
    ball.pos += shove / shoves;
  }
}

function bounceOff(ball, contacts, bounce, gravity, time) {
  for (let i = 0; i < 8 && contacts.length > 0; i++) {
    let facing = contacts[0].normal;
    for (const contact of contacts) {
      if (dot(ball.vel, contact.normal) < dot(ball.vel, facing)) facing = contact.normal;
    }
    const approach = -dot(ball.vel, facing);
    const gained = -gravity * facing.y * (time - 0.5);
    const rebound = bounce * (approach + gained);
    if (approach <= 0 || rebound <= abs(gravity)) return;
    ball.vel += facing * (approach + rebound + gained);
    ball.normal = facing;
    ball.bounces += 1;
  }
}

function slideAlongAll(velocity, contacts) {
  if (isFree(velocity, contacts, length(velocity))) return velocity;
  for (const contact of contacts) {
    const along = slide(velocity, contact.normal);
    if (dot(velocity, contact.normal) < 0 && isFree(along, contacts, length(velocity))) return along;
  }
  return vec(0, 0);
}

function isFree(velocity, contacts, speed) {
  for (const contact of contacts) {
    if (dot(velocity, contact.normal) < -ROUNDING * speed) return false;
  }
  return true;
}

function timeToWall(from, move, radius) {
  const contacts = contactsAt(from, radius);
  let first = timeToClearWall(from, radius, move);
  let behind = -TOUCHING;
  for (const contact of contacts) {
    if (dot(move, contact.normal) >= -ROUNDING * length(move)) behind = max(behind, contact.depth + TOUCHING / 1000);
  }
  for (const contact of contacts) {
    const closing = -dot(move, contact.normal);
    if (closing > ROUNDING * length(move)) first = constrain((min(behind, TOUCHING / 2) - contact.depth) / closing, 0, first);
  }
  return first;
}

function contactsAt(centre, radius) {
  const contacts = [];
  for (const wall of allWalls) {
    const away = awayFrom(wall, centre);
    wall.isTouched = length(away) <= radius + TOUCHING;
    if (wall.isTouched) contacts.push({normal: normalize(away), depth: radius - length(away)});
  }
  return contacts;
}

function timeToClearWall(centre, radius, move) {
  let first = 1;
  for (const wall of allWalls) {
    if (!wall.isTouched) first = min(first, timeOfImpact(centre, radius, move, wall));
  }
  return first;
}

function timeOfImpact(centre, radius, move, wall) {
  const side = cross(wall.along, centre - wall.start);
  const gap = abs(side) - radius;
  let s = dot(centre - wall.start, wall.along);
  if (gap > 0) {
    const closing = side > 0 ? cross(move, wall.along) : cross(wall.along, move);
    if (closing < gap) return 1;
    s += gap / closing * dot(move, wall.along);
    if (s >= wall.first && s <= wall.last) return gap / closing;
  }
  const toEnd = wall.start + wall.along * constrain(s, wall.first, wall.last) - centre;
  const aside = cross(toEnd, move);
  const discriminant = radius * radius * dot(move, move) - aside * aside;
  if (dot(toEnd, move) <= 0 || discriminant < 0) return 1;
  return constrain((dot(toEnd, move) - sqrt(discriminant)) / dot(move, move), 0, 1);
}

function wallNormal(place) {
  let shortest = awayFrom(allWalls[0], place);
  for (const wall of allWalls) {
    const away = awayFrom(wall, place);
    if (dot(away, away) < dot(shortest, shortest)) shortest = away;
  }
  return normalize(shortest);
}

function awayFrom(wall, place) {
  const s = dot(place - wall.start, wall.along);
  if (s > wall.first && s < wall.last) return vec(-wall.along.y, wall.along.x) * cross(wall.along, place - wall.start);
  return place - (wall.start + wall.along * constrain(s, wall.first, wall.last));
}

function castRay(from, direction) {
  const heading = normalize(direction);
  const first = {distance: 0, point: from, normal: vec(0, 0)};
  for (const wall of allWalls) {
    const turn = cross(heading, wall.along);
    const gap = cross(wall.start - from, wall.along);
    if (turn == 0 || abs(gap) < TOUCHING / 10) continue;
    const distance = gap / turn;
    const s = cross(wall.start - from, heading) / turn;
    const slack = ROUNDING * (distance + abs(s));
    if (distance <= 0 || s < wall.first - slack || s > wall.last + slack) continue;
    if (first.distance > 0 && distance >= first.distance) continue;
    first.distance = distance;
    first.point = from + heading * distance;
    first.normal = vec(-wall.along.y, wall.along.x) * (turn > 0 ? 1 : -1);
  }
  return first;
}

function addWalls() {
  for (const each of lines) addWall(each.a, each.b, each.kind);
  addWall(vec(0, 0), vec(width, 0), 0);
  addWall(vec(width, 0), vec(width, height), 0);
  addWall(vec(width, height), vec(0, height), 0);
  addWall(vec(0, height), vec(0, 0), 0);
}

function addWall(from, to, kind) {
  const span = length(to - from);
  allWalls.push({start: from, along: span > 0 ? (to - from) / span : vec(1, 0),
    first: span > 0 && kind == 2 ? -1e30 : 0, last: span > 0 && kind > 0 ? 1e30 : span, isTouched: false});
}

function meet(i, j) {
  const one = lines[i], other = lines[j];
  const area = cross(one.b - one.a, other.b - other.a);
  if (area == 0 || verdict(i, j) == NONE) return vec(0, 0);
  return one.a + (one.b - one.a) * (cross(other.a - one.a, other.b - other.a) / area);
}

function verdict(i, j) {
  const one = lines[i], other = lines[j];
  const u = one.b - one.a, v = other.b - other.a, w = other.a - one.a;
  if (cross(u, v) == 0) {
    if (cross(w, u) != 0) return PARALLEL;
    const within = max(marginOn(one, dot(w, u) / dot(u, u)), marginOn(one, dot(w + v, u) / dot(u, u)),
      marginOn(other, dot(-w, v) / dot(v, v)), marginOn(other, dot(u - w, v) / dot(v, v)), marginOn(one, dot(w + v / 2, u) / dot(u, u)));
    return within > 0 ? OVERLAP : within == 0 ? TOUCH : PARALLEL;
  }
  const margin = min(marginOn(one, cross(w, v) / cross(u, v)), marginOn(other, cross(w, u) / cross(u, v)));
  return margin > ROUNDING ? CROSS : margin >= -ROUNDING ? TOUCH : NONE;
}

function marginOn(one, s) {
  return one.kind == 2 ? 1 : one.kind == 1 ? s : min(s, 1 - s);
}

function nearest(place, from, to) {
  const along = to - from;
  const reach = dot(place - from, along);
  if (reach <= 0) return from;
  if (reach >= dot(along, along)) return to;
  return from + along * reach / dot(along, along);
}

function normal(from, to) {
  return normalize(vec(from.y - to.y, to.x - from.x));
}

function reflect(v, n) {
  if (dot(n, n) == 0) return v;
  return v + 2 * (-dot(n, v) / dot(n, n)) * n;
}

function slide(v, n) {
  if (dot(n, n) == 0) return v;
  return v + -dot(n, v) / dot(n, n) * n;
}
