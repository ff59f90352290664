VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 surface;
VARYING vec3 pattern;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 finish;
layout(location = 3) in vec3 grain;

void main() {
  place = position;
  facing = normal;
  float light = 0.42 + 0.14 * normal.z + 0.6 * max(dot(normal, toLamp), 0.0);
  // Little light gets under the table.
  surface = vec4(finish.rgb * light * clamp(1.0 + 3.5 * position.z, 0.4, 1.0), finish.a);
  pattern = vec3((position.xy + position.z) * grain.xy, grain.z);
  gl_Position = camera * vec4(position, 1.0);
}
#else
uniform sampler2D noise;
uniform vec2 table;

void main() {
  vec2 fromMiddle = place.xy / table - 0.5;
  float pool = 1.08 - min(0.72 * dot(fromMiddle, fromMiddle), 0.3);
  float grain = texture(noise, pattern.xy).r - 0.5;
  vec3 colour = surface.rgb * (pool + grain * pattern.z);
  if (surface.a > 0.0) {
    vec3 normal = normalize(facing);
    vec3 mirrored = reflect(normalize(place - eye), normal);
    float shine = 0.42 * lobe(dot(mirrored, toLamp), 14.0) + 0.1 * lobe(mirrored.z, 30.0);
    colour += surface.a * shine * (surface.rgb + vec3(0.55, 0.5, 0.42));
  }
  pixel = vec4(colour, 1.0);
}
#endif
