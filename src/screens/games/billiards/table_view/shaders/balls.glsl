uniform float radius;

// The same at every corner, yet interpolated: `flat` is reported to hang WebGL on iPads.
VARYING vec3 middle;
VARYING vec4 paint;
VARYING vec4 turned;
VARYING float roughNumber;
// From the centre, in radii.
VARYING vec3 offset;

#ifdef VERTEX
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 cornerAndNumber;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 turn;

void main() {
  middle = centre;
  paint = colour;
  turned = turn;
  roughNumber = cornerAndNumber.z;
  vec3 sight = normalize(centre - eye);
  vec3 across = normalize(cross(sight, vec3(camera[0].y, camera[1].y, camera[2].y)));
  offset = 1.15 * (across * cornerAndNumber.x + cross(across, sight) * cornerAndNumber.y);
  gl_Position = camera * vec4(centre + offset * radius, 1.0);
}
#else
uniform sampler2D numerals;

const vec3 IVORY = vec3(1.0, 0.98, 0.925);
const vec3 CLOTH = vec3(0.03, 0.3, 0.38);
const float DISC = 0.56;

// 1 where the value is above zero, with an edge one pixel wide.
float above(float value) {
  return clamp(value / max(fwidth(value), 0.0001) + 0.5, 0.0, 1.0);
}

// The colour at a point of the unturned ball.
vec3 markings(vec3 point) {
  // Interpolation can turn 4 into 3.9999, which is in another row of numerals.
  float number = round(roughNumber);
  vec3 size = abs(point);
  float spot = above(max(size.x, max(size.y, size.z)) - 0.978);
  float cap = above(size.y - 0.62) * step(8.5, number);
  float disc = above(DISC - length(point.xy));
  vec2 cell = vec2(mod(number, 4.0), floor(number / 4.0));
  vec2 within = vec2(point.x * sign(point.z), -point.y) / (2.0 * DISC) + 0.5;
  float numeral = texture(numerals, (cell + within) / 4.0, -0.4).a;
  vec3 numbered = mix(mix(paint.rgb, IVORY, cap), IVORY * (1.0 - 0.96 * numeral), disc);
  return number < 0.5 ? mix(paint.rgb, vec3(0.82, 0.1, 0.1), spot * step(-0.5, number)) : numbered;
}

void main() {
  vec3 sight = normalize(middle + offset * radius - eye);
  vec3 miss = offset - sight * dot(offset, sight);
  float cover = above(1.0 - length(miss)) * paint.a;
  float squareOn = sqrt(max(1.0 - dot(miss, miss), 0.0));
  vec3 normal = normalize(miss - sight * squareOn);
  vec3 colour = markings(normal + 2.0 * cross(turned.xyz, cross(turned.xyz, normal) - turned.w * normal));
  if (cover <= 0.0) discard;

  colour *= 0.3 + 0.1 * normal.z + 0.3 * squareOn + 0.42 * max(dot(normal, toLamp), 0.0);
  vec3 mirrored = reflect(sight, normal);
  float glance = (1.0 - squareOn) * (1.0 - squareOn);
  colour = mix(colour, CLOTH, (0.06 + 0.45 * glance) * smoothstep(0.15, -0.35, mirrored.z));
  float towardsLamp = dot(mirrored, normalize(toLamp - vec3(0.0, 0.0, 0.42)));
  colour += 0.85 * smoothstep(0.955, 0.985, towardsLamp) + 0.13 * lobe(towardsLamp, 4.0);
  // It darkens as it sinks into a pocket.
  colour *= clamp(1.0 + 7.0 * middle.z, 0.0, 1.0);
  pixel = vec4(min(colour, 1.0), 1.0) * cover;

  vec4 clip = camera * vec4(middle + normal * radius, 1.0);
  gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
#endif
