<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Origin of this translation</source>
        <translation>Machine-translated. Traducción automática, sin revisar.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>No se puede escribir {}: {}</translation>
    </message>
    <message>
        <source>{} exists, and is not a Relocus archive. Give the archive another name.</source>
        <translation>{} ya existe y no es un fondo de Relocus. Dé otro nombre al fondo.</translation>
    </message>
    <message>
        <source>No feature has a known class. Say what the layer holds, such as buildings or roads.</source>
        <translation>Ningún objeto tiene una clase conocida. Indique qué contiene la capa, por ejemplo edificios o carreteras.</translation>
    </message>
    <message>
        <source>No feature has a known class. Assign classes to these types: {}.</source>
        <translation>Ningún objeto tiene una clase conocida. Asigne clases a estos tipos: {}.</translation>
    </message>
    <message>
        <source>{} is not a Relocus archive: it is no folder with a file {}.</source>
        <translation>{} no es un fondo de Relocus: no es una carpeta con un archivo {}.</translation>
    </message>
    <message>
        <source>{} has format version {}, and this Relocus reads up to {}. Update Relocus.</source>
        <translation>{} tiene la versión de formato {}, y este Relocus lee hasta la {}. Actualice Relocus.</translation>
    </message>
    <message>
        <source>{} is damaged ({}). Restore the archive from a copy, or build it again.</source>
        <translation>{} está dañado ({}). Restaure el fondo desde una copia o vuelva a crearlo.</translation>
    </message>
    <message>
        <source>{} is damaged. Restore the archive from a copy, or build it again.</source>
        <translation>{} está dañado. Restaure el fondo desde una copia o vuelva a crearlo.</translation>
    </message>
    <message>
        <source>Cannot open {}: {}</source>
        <translation>No se puede abrir {}: {}</translation>
    </message>
    <message>
        <source>The zones of {} were described by another model. Use that one, or rebuild them.</source>
        <translation>Las zonas de {} se describieron con otro modelo. Use ese modelo o vuelva a crearlas.</translation>
    </message>
    <message>
        <source>The zones of {} are {} m wide, not {} m. Use that size, or rebuild them.</source>
        <translation>Las zonas de {} miden {} m de lado, no {} m. Use ese tamaño o vuelva a crearlas.</translation>
    </message>
    <message>
        <source>That model knows only zones of {} m.</source>
        <translation>Ese modelo solo conoce zonas de {} m.</translation>
    </message>
    <message>
        <source>The zones of {} are damaged. Rebuild them.</source>
        <translation>Las zonas de {} están dañadas. Vuelva a crearlas.</translation>
    </message>
    <message>
        <source>{} has too few buildings and roads to make zones of.</source>
        <translation>{} tiene muy pocos edificios y carreteras para formar zonas.</translation>
    </message>
    <message>
        <source>Ask for at least one area.</source>
        <translation>Pida al menos un área.</translation>
    </message>
    <message>
        <source>{} is damaged or incomplete.</source>
        <translation>{} está dañado o incompleto.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>similarity</source>
        <translation>semejanza</translation>
    </message>
    <message>
        <source>affine</source>
        <translation>afín</translation>
    </message>
    <message>
        <source>projective</source>
        <translation>proyectivo</translation>
    </message>
    <message>
        <source>thin-plate spline</source>
        <translation>spline de placa delgada</translation>
    </message>
    <message>
        <source>The {} fit needs {} points, so the {} fit is used.</source>
        <translation>El ajuste «{}» necesita {} puntos, así que se usa el ajuste «{}».</translation>
    </message>
    <message>
        <source>The {} fit cannot pass through points that conflict, so the {} fit is used.</source>
        <translation>El ajuste «{}» no puede pasar por puntos contradictorios, así que se usa el ajuste «{}».</translation>
    </message>
    <message>
        <source>The points lie too nearly on one line or spot for the {} fit, so the {} fit is used.</source>
        <translation>Los puntos están demasiado alineados o agrupados para el ajuste «{}», así que se usa el ajuste «{}».</translation>
    </message>
    <message>
        <source>The smoothing must be zero or more.</source>
        <translation>El suavizado debe ser cero o mayor.</translation>
    </message>
    <message>
        <source>At least two control points at different positions are needed.</source>
        <translation>Se necesitan al menos dos puntos de control en posiciones distintas.</translation>
    </message>
    <message>
        <source>A geometry cannot be processed: {}</source>
        <translation>No se puede procesar una geometría: {}</translation>
    </message>
    <message>
        <source>The size of a zone must be between 10 and 20000 metres, not {}.</source>
        <translation>El tamaño de una zona debe estar entre 10 y 20000 metros, no {}.</translation>
    </message>
    <message>
        <source>The coordinates of {} do not fit {}. Give its true coordinate reference system.</source>
        <translation>Las coordenadas de {} no corresponden a {}. Indique su verdadero sistema de referencia de coordenadas.</translation>
    </message>
    <message>
        <source>{} has no points. A table needs columns named lon and lat, or x and y.</source>
        <translation>{} no tiene puntos. Una tabla necesita columnas llamadas lon y lat, o x e y.</translation>
    </message>
    <message>
        <source>The step of a grid must be at least 1 metre, not {}.</source>
        <translation>El paso de una cuadrícula debe ser de al menos 1 metro, no {}.</translation>
    </message>
    <message>
        <source>Row {} of {} has {}, but needs a whole number from {} to {}.</source>
        <translation>La fila {} de {} contiene {}, pero necesita un número entero de {} a {}.</translation>
    </message>
    <message>
        <source>Row {} of {} joins two graphs.</source>
        <translation>La fila {} de {} une dos grafos.</translation>
    </message>
    <message>
        <source>{} holds several datasets. Name one, such as {}.</source>
        <translation>{} contiene varios conjuntos de datos. Indique uno, por ejemplo {}.</translation>
    </message>
    <message>
        <source>{} and {} cannot be compared: one is a map, and one a TUDataset.</source>
        <translation>{} y {} no se pueden comparar: uno es un mapa y el otro un TUDataset.</translation>
    </message>
    <message>
        <source>{} gives no zone: it has no buildings, roads or rivers at the chosen points.</source>
        <translation>{} no da ninguna zona: no tiene edificios, carreteras ni ríos en los puntos elegidos.</translation>
    </message>
    <message>
        <source>{} has no coordinates to make layers of.</source>
        <translation>{} no tiene coordenadas con las que crear capas.</translation>
    </message>
    <message>
        <source>A shift must be between 0 and the size of a zone.</source>
        <translation>Un desplazamiento debe estar entre 0 y el tamaño de una zona.</translation>
    </message>
    <message>
        <source>The lower limit on nodes must be between 0 and the upper one.</source>
        <translation>El límite inferior de nodos debe estar entre 0 y el superior.</translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not a class.</source>
        <translation>{}, línea {}: «{}» no es una clase.</translation>
    </message>
    <message>
        <source>{}, line {}: a layer name or * must follow the class.</source>
        <translation>{}, línea {}: a la clase debe seguirle un nombre de capa o *.</translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not of the form field=value.</source>
        <translation>{}, línea {}: «{}» no tiene la forma campo=valor.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known coordinate reference system.</source>
        <translation>«{}» no es un sistema de referencia de coordenadas conocido.</translation>
    </message>
    <message>
        <source>A coordinate reference system is needed, and none is set.</source>
        <translation>Se necesita un sistema de referencia de coordenadas y no hay ninguno definido.</translation>
    </message>
    <message>
        <source>{} cannot be converted to longitude and latitude: {}</source>
        <translation>No se puede convertir {} a longitud y latitud: {}</translation>
    </message>
    <message>
        <source>The point {}, {} lies outside the area of {}.</source>
        <translation>El punto {}, {} está fuera del área de uso de {}.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no field &quot;{}&quot;.</source>
        <translation>La capa «{}» no tiene el campo «{}».</translation>
    </message>
    <message>
        <source>The {} fit would fold the scan, so the affine fit is used.</source>
        <translation>El ajuste «{}» plegaría el escaneo, así que se usa el ajuste afín.</translation>
    </message>
    <message>
        <source>Points {} and {} are at one spot of the scan, but apart on the map.</source>
        <translation>Los puntos {} y {} coinciden en el escaneo, pero están separados en el mapa.</translation>
    </message>
    <message>
        <source>Points {} and {} are at one spot of the map, but apart on the scan.</source>
        <translation>Los puntos {} y {} coinciden en el mapa, pero están separados en el escaneo.</translation>
    </message>
    <message>
        <source>The scan cannot be placed. {}</source>
        <translation>No se puede situar el escaneo. {}</translation>
    </message>
    <message>
        <source>Part of the scan lies beyond the horizon. Choose a simpler fit.</source>
        <translation>Parte del escaneo queda más allá del horizonte. Elija un ajuste más sencillo.</translation>
    </message>
    <message>
        <source>A IIIF annotation needs the web address of the scan&apos;s image service.</source>
        <translation>Una anotación IIIF necesita la dirección web del servicio de imágenes del escaneo.</translation>
    </message>
    <message>
        <source>The scan lies outside the area of {}.</source>
        <translation>El escaneo está fuera del área de uso de {}.</translation>
    </message>
    <message>
        <source>There are no marks to export.</source>
        <translation>No hay marcas que exportar.</translation>
    </message>
    <message>
        <source>{} is named for two outputs.</source>
        <translation>{} se ha indicado para dos salidas.</translation>
    </message>
    <message>
        <source>{} is an input and cannot be replaced. Choose another name.</source>
        <translation>{} es una entrada y no se puede reemplazar. Elija otro nombre.</translation>
    </message>
    <message>
        <source>{} is a folder. Give the name of a file.</source>
        <translation>{} es una carpeta. Indique el nombre de un archivo.</translation>
    </message>
    <message>
        <source>{} exists already. Choose another name, or allow it to be overwritten.</source>
        <translation>{} ya existe. Elija otro nombre o permita que se sobrescriba.</translation>
    </message>
    <message>
        <source>Cannot write {}: its folder does not exist.</source>
        <translation>No se puede escribir {}: su carpeta no existe.</translation>
    </message>
    <message>
        <source>Line {} of {} has fewer than four numbers.</source>
        <translation>La línea {} de {} tiene menos de cuatro números.</translation>
    </message>
    <message>
        <source>Line {} of {}: &quot;{}&quot; is not a number.</source>
        <translation>Línea {} de {}: «{}» no es un número.</translation>
    </message>
    <message>
        <source>The points of {} do not lie on this scan of {:.0f} by {:.0f} pixels. They may belong to another scan, or to a larger copy.</source>
        <translation>Los puntos de {} no caen en este escaneo de {:.0f} × {:.0f} píxeles. Puede que sean de otro escaneo o de una copia más grande.</translation>
    </message>
    <message>
        <source>{} holds no control points.</source>
        <translation>{} no contiene puntos de control.</translation>
    </message>
    <message>
        <source>The result would be {:.0f} by {:.0f} pixels. Check the control points, the CRS and the resolution.</source>
        <translation>El resultado tendría {:.0f} × {:.0f} píxeles. Revise los puntos de control, el SRC y la resolución.</translation>
    </message>
    <message>
        <source>Cannot write the GeoTIFF: {}</source>
        <translation>No se puede escribir el GeoTIFF: {}</translation>
    </message>
    <message>
        <source>Cannot read {} to its end: {}</source>
        <translation>No se puede leer {} hasta el final: {}</translation>
    </message>
    <message>
        <source>The resolution must be positive.</source>
        <translation>La resolución debe ser positiva.</translation>
    </message>
    <message>
        <source>Cannot write {}; the disk may be full. {}</source>
        <translation>No se puede escribir {}; puede que el disco esté lleno. {}</translation>
    </message>
    <message>
        <source>{} holds no image.</source>
        <translation>{} no contiene ninguna imagen.</translation>
    </message>
    <message>
        <source>The drawing has too many vertices. Simplify it.</source>
        <translation>El dibujo tiene demasiados vértices. Simplifíquelo.</translation>
    </message>
    <message>
        <source>The drawing&apos;s entities expand too far. Save it as plain SVG.</source>
        <translation>Las entidades XML del dibujo se expanden demasiado. Guárdelo como SVG plano.</translation>
    </message>
    <message>
        <source>The drawing has more than {} elements.</source>
        <translation>El dibujo tiene más de {} elementos.</translation>
    </message>
    <message>
        <source>The drawing&apos;s groups are nested more than {} deep.</source>
        <translation>Los grupos del dibujo están anidados en más de {} niveles.</translation>
    </message>
    <message>
        <source>{} is larger than {} MB. Link its images instead of embedding them.</source>
        <translation>{} ocupa más de {} MB. Enlace sus imágenes en lugar de incrustarlas.</translation>
    </message>
    <message>
        <source>{} is damaged at byte {}: {}.</source>
        <translation>{} está dañado en el byte {}: {}.</translation>
    </message>
    <message>
        <source>{} is not an SVG drawing.</source>
        <translation>{} no es un dibujo SVG.</translation>
    </message>
    <message>
        <source>The tracing of {} has no features.</source>
        <translation>El calco de {} no tiene objetos.</translation>
    </message>
    <message>
        <source>The tracing does not lie on {}, which is {} by {} pixels. Trace it over that image, in its pixels.</source>
        <translation>El calco no cae sobre {}, que mide {} × {} píxeles. Cálquelo sobre esa imagen, en sus píxeles.</translation>
    </message>
    <message>
        <source>{} has no layer &quot;{}&quot;.</source>
        <translation>{} no tiene la capa «{}».</translation>
    </message>
    <message>
        <source>The name {} does not end as a vector file&apos;s does. Use .gpkg, for instance.</source>
        <translation>El nombre {} no tiene la extensión de un archivo vectorial. Use, por ejemplo, .gpkg.</translation>
    </message>
    <message>
        <source>{} can hold only one layer. Use a GeoPackage (.gpkg).</source>
        <translation>{} solo puede contener una capa. Use un GeoPackage (.gpkg).</translation>
    </message>
    <message>
        <source>The model has no whole network for {}.</source>
        <translation>El modelo no tiene una red completa para {}.</translation>
    </message>
    <message>
        <source>it needs coordinates, which TUDataset files lack</source>
        <translation>necesita coordenadas, que los archivos TUDataset no tienen</translation>
    </message>
    <message>
        <source>it needs edges, and some are missing</source>
        <translation>necesita aristas y faltan algunas</translation>
    </message>
    <message>
        <source>the model was trained with another zone size or other edges</source>
        <translation>el modelo se entrenó con otro tamaño de zona u otras aristas</translation>
    </message>
    <message>
        <source>{} and {} have no zone in common.</source>
        <translation>{} y {} no tienen ninguna zona en común.</translation>
    </message>
    <message>
        <source>Give two dates of at least one place.</source>
        <translation>Indique dos fechas de al menos un lugar.</translation>
    </message>
    <message>
        <source>The depth and the number of queries must be at least 1.</source>
        <translation>La profundidad y el número de consultas deben ser al menos 1.</translation>
    </message>
    <message>
        <source>The method {} cannot run with the model {}: {}.</source>
        <translation>El método {} no se puede ejecutar con el modelo {}: {}.</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>The GCN needs edges, and these graphs have none.</source>
        <translation>La GCN necesita aristas y estos grafos no tienen ninguna.</translation>
    </message>
    <message>
        <source>The dimension must be a multiple of 8 from 16 to 8192, not {}.</source>
        <translation>La dimensión debe ser un múltiplo de 8 entre 16 y 8192, no {}.</translation>
    </message>
    <message>
        <source>Edge lengths and attention are options of the GCN; the other network has both.</source>
        <translation>Las longitudes de arista y la atención son opciones de la GCN; la otra red ya tiene ambas.</translation>
    </message>
    <message>
        <source>The zone is empty. Choose a place with some features.</source>
        <translation>La zona está vacía. Elija un lugar con algunos objetos.</translation>
    </message>
    <message>
        <source>The relation network needs coordinates, which TUDataset files lack.</source>
        <translation>La red relacional necesita coordenadas, que los archivos TUDataset no tienen.</translation>
    </message>
    <message>
        <source>{} is not a Relocus {}.</source>
        <translation>{} no es un archivo de Relocus de tipo «{}».</translation>
    </message>
    <message>
        <source>{} holds a {}, not a {}.</source>
        <translation>{} es de tipo «{}», no «{}».</translation>
    </message>
    <message>
        <source>{} was written by a newer Relocus. Update Relocus to open it.</source>
        <translation>{} se escribió con un Relocus más reciente. Actualice Relocus para abrirlo.</translation>
    </message>
    <message>
        <source>Cannot write {}: &quot;{}&quot; is out of range.</source>
        <translation>No se puede escribir {}: «{}» está fuera de rango.</translation>
    </message>
    <message>
        <source>The {} is damaged: &quot;{}&quot; is missing or has the wrong size.</source>
        <translation>El archivo de tipo «{}» está dañado: «{}» falta o tiene un tamaño incorrecto.</translation>
    </message>
    <message>
        <source>Only a model with {} layers can be fine-tuned.</source>
        <translation>Solo se puede afinar un modelo de {} capas.</translation>
    </message>
    <message>
        <source>The epochs and the learning rate must be positive.</source>
        <translation>Las épocas y la tasa de aprendizaje deben ser positivas.</translation>
    </message>
    <message>
        <source>The archive has too few buildings, parcels and roads to train on.</source>
        <translation>El fondo tiene muy pocos edificios, parcelas y carreteras para entrenar.</translation>
    </message>
    <message>
        <source>Training from nothing needs an archive with buildings, roads and parcels. Fine-tune a model instead.</source>
        <translation>Entrenar desde cero requiere un fondo con edificios, carreteras y parcelas. En su lugar, afine un modelo.</translation>
    </message>
    <message>
        <source>Training has diverged. Choose a lower learning rate.</source>
        <translation>El entrenamiento ha divergido. Elija una tasa de aprendizaje menor.</translation>
    </message>
    <message>
        <source>There are too few zones to learn from. Give a larger map, or smaller zones.</source>
        <translation>Hay muy pocas zonas de las que aprender. Indique un mapa más grande o zonas más pequeñas.</translation>
    </message>
    <message>
        <source>{} was made with other maps or settings. Give the same ones, or start anew.</source>
        <translation>{} se creó con otros mapas u otra configuración. Indique los mismos o empiece de nuevo.</translation>
    </message>
    <message>
        <source>{} holds a stopped run. Resume it, or allow it to be overwritten.</source>
        <translation>{} contiene un entrenamiento detenido. Reanúdelo o permita que se sobrescriba.</translation>
    </message>
    <message>
        <source>Give at least one map to learn from.</source>
        <translation>Indique al menos un mapa del que aprender.</translation>
    </message>
    <message>
        <source>Training needs at least one epoch, and two pairs in each epoch and batch.</source>
        <translation>El entrenamiento necesita al menos una época, y dos pares en cada época y lote.</translation>
    </message>
    <message>
        <source>The temperature, the learning rate and gamma must be above 0.</source>
        <translation>La temperatura, la tasa de aprendizaje y gamma deben ser mayores que 0.</translation>
    </message>
    <message>
        <source>{} has no zone to learn from. It needs buildings or roads, at each date given.</source>
        <translation>{} no tiene ninguna zona de la que aprender. Necesita edificios o carreteras en cada fecha indicada.</translation>
    </message>
    <message>
        <source>Change cannot be simulated in {}, which has no coordinates. Give a second date.</source>
        <translation>No se pueden simular cambios en {}, que no tiene coordenadas. Indique una segunda fecha.</translation>
    </message>
    <message>
        <source>{} is not a TUDataset, as {} is.</source>
        <translation>{} no es un TUDataset, a diferencia de {}.</translation>
    </message>
    <message>
        <source>Verification needs coordinates, which TUDataset files lack.</source>
        <translation>La verificación necesita coordenadas, que los archivos TUDataset no tienen.</translation>
    </message>
    <message>
        <source>There are no zones to search.</source>
        <translation>No hay zonas en las que buscar.</translation>
    </message>
    <message>
        <source>The results in {} were written by a newer Relocus. Update it to open them.</source>
        <translation>Los resultados de {} se escribieron con un Relocus más reciente. Actualícelo para abrirlos.</translation>
    </message>
    <message>
        <source>{} is damaged. Delete it, and that scan is located again.</source>
        <translation>{} está dañado. Elimínelo y ese escaneo se localizará de nuevo.</translation>
    </message>
    <message>
        <source>{} holds other results, which would be replaced. Choose another folder.</source>
        <translation>{} contiene otros resultados, que se reemplazarían. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>{} holds no scans.</source>
        <translation>{} no contiene escaneos.</translation>
    </message>
    <message>
        <source>No feature has a value in the field that names its scan.</source>
        <translation>Ningún objeto tiene valor en el campo que nombra su escaneo.</translation>
    </message>
    <message>
        <source>A saved place is damaged: {}</source>
        <translation>Un lugar guardado está dañado: {}</translation>
    </message>
    <message>
        <source>The tracing fits as a mirror image: either the scan is mirrored, or the tracing&apos;s y runs up.</source>
        <translation>El calco encaja como imagen especular: o el escaneo está reflejado, o el eje y del calco apunta hacia arriba.</translation>
    </message>
    <message>
        <source>Check that the archive covers the place, at a date near the scan&apos;s. Narrow the region or the scale, or mark buildings that are likely to have stayed.</source>
        <translation>Compruebe que el fondo cubre el lugar, en una fecha cercana a la del escaneo. Acote la región o la escala, o marque edificios que probablemente se conserven.</translation>
    </message>
    <message>
        <source>Add about {} outlines of neighbouring roofs, or {} clicks on roofs, or roads with {} junctions.</source>
        <translation>Añada unos {} contornos de tejados vecinos, o {} clics sobre tejados, o carreteras con {} cruces.</translation>
    </message>
    <message>
        <source>There are too few marks to search with.</source>
        <translation>Hay muy pocas marcas para buscar.</translation>
    </message>
    <message>
        <source>The archive has no features of the kind that is marked.</source>
        <translation>El fondo no tiene objetos del tipo marcado.</translation>
    </message>
    <message>
        <source>Add a map with such features to the archive, or mark features that it has.</source>
        <translation>Añada al fondo un mapa con esos objetos o marque objetos que sí contenga.</translation>
    </message>
    <message>
        <source>The place is clear, but the marks that match leave part of the drawing loose.</source>
        <translation>El lugar está claro, pero las marcas que coinciden dejan suelta una parte del dibujo.</translation>
    </message>
    <message>
        <source>Add marks far from those that matched.</source>
        <translation>Añada marcas lejos de las que coinciden.</translation>
    </message>
    <message>
        <source>Several places fit about equally well.</source>
        <translation>Varios lugares encajan más o menos igual de bien.</translation>
    </message>
    <message>
        <source>Mark something distinctive, such as a large or oddly shaped building or a bend in a road, or narrow the region.</source>
        <translation>Marque algo distintivo, como un edificio grande o de forma singular o una curva de una carretera, o acote la región.</translation>
    </message>
    <message>
        <source>The best place fits, but not well enough to be sure.</source>
        <translation>El mejor lugar encaja, pero no lo bastante para tener certeza.</translation>
    </message>
    <message>
        <source>No place in the archive fits clearly better than chance.</source>
        <translation>Ningún lugar del fondo encaja claramente mejor que el azar.</translation>
    </message>
    <message>
        <source>The range of scales must run from a smaller positive number to a larger one.</source>
        <translation>El intervalo de escalas debe ir de un número positivo menor a otro mayor.</translation>
    </message>
    <message>
        <source>At least one candidate must be asked for.</source>
        <translation>Hay que pedir al menos un candidato.</translation>
    </message>
    <message>
        <source>The region must be west, south, east and north in degrees.</source>
        <translation>La región debe darse como oeste, sur, este y norte en grados.</translation>
    </message>
    <message>
        <source>Write &quot;{}&quot; as SKETCH_ID=METRIC_ID.</source>
        <translation>Escriba «{}» como ID_CROQUIS=ID_MÉTRICO.</translation>
    </message>
    <message>
        <source>Give the scan of the sketch that is to be warped.</source>
        <translation>Indique el escaneo del croquis que se va a deformar.</translation>
    </message>
    <message>
        <source>The accuracy at each iteration needs the true pairs.</source>
        <translation>La exactitud en cada iteración necesita los pares verdaderos.</translation>
    </message>
    <message>
        <source>The bent sketch was not written.</source>
        <translation>No se ha escrito el croquis deformado.</translation>
    </message>
    <message>
        <source>Too few features are matched to bend the sketch. Pin some more.</source>
        <translation>Hay muy pocos objetos emparejados para deformar el croquis. Fije algunos más.</translation>
    </message>
    <message>
        <source>{} has no features with a geometry.</source>
        <translation>{} no tiene objetos con geometría.</translation>
    </message>
    <message>
        <source>{} has no shapes. Trace the sketch as paths; an image is not enough.</source>
        <translation>{} no tiene formas. Calque el croquis como trayectos; una imagen no basta.</translation>
    </message>
    <message>
        <source>The sketch is not in the pixels of {}. Give the scan&apos;s extent in the sketch.</source>
        <translation>El croquis no está en los píxeles de {}. Indique la extensión del escaneo en el croquis.</translation>
    </message>
    <message>
        <source>The sketch&apos;s lines meet or end in {} places; the limit is {}. Remove any hatching.</source>
        <translation>Las líneas del croquis se juntan o terminan en {} sitios; el límite es {}. Elimine los rayados.</translation>
    </message>
    <message>
        <source>The metric layers have {} junctions; the limit is {}. Limit the extent.</source>
        <translation>Las capas métricas tienen {} cruces; el límite es {}. Reduzca la extensión.</translation>
    </message>
    <message>
        <source>You pinned this pair.</source>
        <translation>Usted ha fijado este par.</translation>
    </message>
    <message>
        <source>The names agree.</source>
        <translation>Los nombres coinciden.</translation>
    </message>
    <message>
        <source>On the map its name is {}.</source>
        <translation>En el mapa su nombre es {}.</translation>
    </message>
    <message>
        <source>The types agree.</source>
        <translation>Los tipos coinciden.</translation>
    </message>
    <message>
        <source>On the map its type is {}.</source>
        <translation>En el mapa su tipo es {}.</translation>
    </message>
    <message>
        <source>It lies where the bent sketch puts it.</source>
        <translation>Está donde lo sitúa el croquis deformado.</translation>
    </message>
    <message>
        <source>It lies some way from where the bent sketch puts it.</source>
        <translation>Está a cierta distancia de donde lo sitúa el croquis deformado.</translation>
    </message>
    <message>
        <source>It touches {} in the sketch and on the map.</source>
        <translation>Toca {} en el croquis y en el mapa.</translation>
    </message>
    <message>
        <source>It touches {} in the sketch, but not on the map.</source>
        <translation>Toca {} en el croquis, pero no en el mapa.</translation>
    </message>
    <message>
        <source>It lies inside {} in the sketch and on the map.</source>
        <translation>Está dentro de {} en el croquis y en el mapa.</translation>
    </message>
    <message>
        <source>It lies inside {} in the sketch, but not on the map.</source>
        <translation>Está dentro de {} en el croquis, pero no en el mapa.</translation>
    </message>
    <message>
        <source>It holds {} in the sketch and on the map.</source>
        <translation>Contiene {} en el croquis y en el mapa.</translation>
    </message>
    <message>
        <source>It holds {} in the sketch, but not on the map.</source>
        <translation>Contiene {} en el croquis, pero no en el mapa.</translation>
    </message>
    <message>
        <source>It is near {} in the sketch and on the map.</source>
        <translation>Está cerca de {} en el croquis y en el mapa.</translation>
    </message>
    <message>
        <source>It is near {} in the sketch, but not on the map.</source>
        <translation>Está cerca de {} en el croquis, pero no en el mapa.</translation>
    </message>
    <message>
        <source>It meets {} in the sketch and on the map.</source>
        <translation>Se une con {} en el croquis y en el mapa.</translation>
    </message>
    <message>
        <source>It meets {} in the sketch, but not on the map.</source>
        <translation>Se une con {} en el croquis, pero no en el mapa.</translation>
    </message>
    <message>
        <source>It has {} on the same side as on the map.</source>
        <translation>Tiene {} al mismo lado que en el mapa.</translation>
    </message>
    <message>
        <source>It is on the same side of {} as on the map.</source>
        <translation>Está al mismo lado de {} que en el mapa.</translation>
    </message>
    <message>
        <source>On the map it has {} on the other side.</source>
        <translation>En el mapa tiene {} al otro lado.</translation>
    </message>
    <message>
        <source>On the map it is on the other side of {}.</source>
        <translation>En el mapa está al otro lado de {}.</translation>
    </message>
    <message>
        <source>It and {} come in the same order along {} as on the map.</source>
        <translation>A lo largo de {1}, este objeto y {0} van en el mismo orden que en el mapa.</translation>
    </message>
    <message>
        <source>It and {} come in the other order along {} on the map.</source>
        <translation>En el mapa, este objeto y {} van en orden inverso a lo largo de {}.</translation>
    </message>
    <message>
        <source>The sketch has no features.</source>
        <translation>El croquis no tiene objetos.</translation>
    </message>
    <message>
        <source>The metric layers have no features in the extent.</source>
        <translation>Las capas métricas no tienen objetos en la extensión.</translation>
    </message>
    <message>
        <source>The metric layers have {} features; the limit is {}. Limit the extent.</source>
        <translation>Las capas métricas tienen {} objetos; el límite es {}. Reduzca la extensión.</translation>
    </message>
    <message>
        <source>Relations and elastic fit</source>
        <translation>Relaciones y ajuste elástico</translation>
    </message>
    <message>
        <source>Spectral solution</source>
        <translation>Solución espectral</translation>
    </message>
    <message>
        <source>Tabu search</source>
        <translation>Búsqueda tabú</translation>
    </message>
    <message>
        <source>SARSA with H1</source>
        <translation>SARSA con H1</translation>
    </message>
    <message>
        <source>SARSA with H2</source>
        <translation>SARSA con H2</translation>
    </message>
    <message>
        <source>{} and {} are both pinned and ruled out.</source>
        <translation>El par {} y {} está a la vez fijado y rechazado.</translation>
    </message>
    <message>
        <source>Aligned. Matched features: {} of {}. To check: {}.</source>
        <translation>Alineado. Objetos emparejados: {} de {}. Por revisar: {}.</translation>
    </message>
    <message>
        <source>The sketch fits in more than one way. Pin a feature that you are sure of.</source>
        <translation>El croquis encaja de más de una manera. Fije un objeto del que tenga certeza.</translation>
    </message>
    <message>
        <source>Too few features of the sketch have a type and a geometry that the map has too. Check the layers and their type fields.</source>
        <translation>Muy pocos objetos del croquis tienen un tipo y una geometría que también estén en el mapa. Revise las capas y sus campos de tipo.</translation>
    </message>
    <message>
        <source>The sketch fits nowhere well; these matches are only a guess. Check the layers, or pin two features that you are sure of.</source>
        <translation>El croquis no encaja bien en ningún sitio; estas correspondencias son solo una conjetura. Revise las capas o fije dos objetos de los que tenga certeza.</translation>
    </message>
    <message>
        <source>Matched features: {} of {}. This method cannot tell whether the place is right.</source>
        <translation>Objetos emparejados: {} de {}. Este método no puede saber si el lugar es correcto.</translation>
    </message>
    <message>
        <source>The sketch was mirrored to fit.</source>
        <translation>El croquis se ha reflejado para que encaje.</translation>
    </message>
    <message>
        <source>Slivers ignored: {}.</source>
        <translation>Astillas ignoradas: {}.</translation>
    </message>
    <message>
        <source>The thesis&apos;s methods take at most {} features in the sketch and {} in the map. Limit the extent, or use the default method.</source>
        <translation>Los métodos de la tesis admiten como máximo {} objetos en el croquis y {} en el mapa. Reduzca la extensión o use el método predeterminado.</translation>
    </message>
    <message>
        <source>{} needs the columns sketch_id and metric_id.</source>
        <translation>{} necesita las columnas sketch_id y metric_id.</translation>
    </message>
    <message>
        <source>{} is not an alignment of SketchMapia.</source>
        <translation>{} no es una alineación de SketchMapia.</translation>
    </message>
    <message>
        <source>The sketch has no feature &quot;{}&quot;.</source>
        <translation>El croquis no tiene el objeto «{}».</translation>
    </message>
    <message>
        <source>The metric layers have no feature &quot;{}&quot;.</source>
        <translation>Las capas métricas no tienen el objeto «{}».</translation>
    </message>
    <message>
        <source>Choose the layers of the sketch.</source>
        <translation>Elija las capas del croquis.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is chosen both as the sketch and as the map.</source>
        <translation>«{}» está elegida a la vez como croquis y como mapa.</translation>
    </message>
    <message>
        <source>Choose the SVG file of the sketch.</source>
        <translation>Elija el archivo SVG del croquis.</translation>
    </message>
    <message>
        <source>Choose a photo, and draw the sketch&apos;s features on it.</source>
        <translation>Elija una foto y dibuje sobre ella los objetos del croquis.</translation>
    </message>
    <message>
        <source>Choose the layers of the map.</source>
        <translation>Elija las capas del mapa.</translation>
    </message>
    <message>
        <source>Cannot open the sample.</source>
        <translation>No se puede abrir el ejemplo.</translation>
    </message>
    <message>
        <source>The map has no coordinate reference system. Give it one.</source>
        <translation>El mapa no tiene sistema de referencia de coordenadas. Asígnele uno.</translation>
    </message>
    <message>
        <source>That point is outside the area of its coordinate reference system.</source>
        <translation>Ese punto está fuera del área de uso de su sistema de referencia de coordenadas.</translation>
    </message>
    <message>
        <source>Add vector layers of buildings, roads or rivers to the map first.</source>
        <translation>Añada primero al mapa capas vectoriales de edificios, carreteras o ríos.</translation>
    </message>
    <message>
        <source>Select some features on the map first.</source>
        <translation>Seleccione primero algunos objetos en el mapa.</translation>
    </message>
    <message>
        <source>The layers have no such points. Pick some on the map, or use a grid.</source>
        <translation>Las capas no tienen puntos de ese tipo. Elija algunos en el mapa o use una cuadrícula.</translation>
    </message>
    <message>
        <source>Choose or build an archive to search first.</source>
        <translation>Elija o cree primero un fondo en el que buscar.</translation>
    </message>
    <message>
        <source>The archive has no other area like this one.</source>
        <translation>El fondo no tiene ninguna otra área como esta.</translation>
    </message>
    <message>
        <source>The layers have no buildings, roads or rivers.</source>
        <translation>Las capas no tienen edificios, carreteras ni ríos.</translation>
    </message>
    <message>
        <source>Cannot start {}: {}</source>
        <translation>No se puede iniciar {}: {}</translation>
    </message>
    <message>
        <source>Training has failed. {}</source>
        <translation>El entrenamiento ha fallado. {}</translation>
    </message>
    <message>
        <source>The data of the layer &quot;{}&quot; cannot be found.</source>
        <translation>No se encuentran los datos de la capa «{}».</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system. Give it one.</source>
        <translation>La capa «{}» no tiene sistema de referencia de coordenadas. Asígnele uno.</translation>
    </message>
    <message>
        <source>Open or build an archive first.</source>
        <translation>Abra o cree primero un fondo.</translation>
    </message>
    <message>
        <source>Choose the folder of scans first.</source>
        <translation>Elija primero la carpeta de escaneos.</translation>
    </message>
    <message>
        <source>A tracing may have {} features at most; this one has {}.</source>
        <translation>Un calco puede tener como máximo {} objetos; este tiene {}.</translation>
    </message>
    <message>
        <source>No vector layer is given for {}.</source>
        <translation>No se ha indicado ninguna capa vectorial para {}.</translation>
    </message>
    <message>
        <source>Epoch {}: loss {:.3f}, map@5 {:.3f}</source>
        <translation>Época {}: pérdida {:.3f}, map@5 {:.3f}</translation>
    </message>
    <message>
        <source>Give the sketch either as layers or as a file.</source>
        <translation>Indique el croquis como capas o bien como archivo.</translation>
    </message>
    <message>
        <source>The sketch has no sure place, so it was not bent. {}</source>
        <translation>El croquis no tiene un lugar seguro, así que no se ha deformado. {}</translation>
    </message>
    <message>
        <source>{} is not an ordinary file. An archive holds no links.</source>
        <translation>{} no es un archivo ordinario. Un fondo no contiene enlaces.</translation>
    </message>
    <message>
        <source>The number of rows in {} is {}, but must be {}.</source>
        <translation>El número de filas de {} es {}, pero debe ser {}.</translation>
    </message>
    <message>
        <source>Row {} of {} needs a number in column {}.</source>
        <translation>La fila {} de {} necesita un número en la columna {}.</translation>
    </message>
    <message>
        <source>Line {} of {} is not UTF-8. Save the table as CSV in UTF-8.</source>
        <translation>La línea {} de {} no está en UTF-8. Guarde la tabla como CSV en UTF-8.</translation>
    </message>
    <message>
        <source>{} holds no rules. Write each like building,*,kind=barn.</source>
        <translation>{} no contiene reglas. Escriba cada una como building,*,kind=barn.</translation>
    </message>
    <message>
        <source>{} has more than {} features, far too many for a tracing or a sketch.</source>
        <translation>{} tiene más de {} objetos, demasiados para un calco o un croquis.</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>sin tipo</translation>
    </message>
    <message>
        <source>Invalid polygons repaired in the copy: {}.</source>
        <translation>Polígonos no válidos reparados en la copia: {}.</translation>
    </message>
    <message>
        <source>Left out for having no usable geometry: {}.</source>
        <translation>Omitidos por no tener una geometría utilizable: {}.</translation>
    </message>
    <message>
        <source>Left out for making no sense in their CRS: {}.</source>
        <translation>Omitidos por no tener sentido en su SRC: {}.</translation>
    </message>
    <message>
        <source>Repeated features, which count once: {}.</source>
        <translation>Objetos repetidos, que cuentan una sola vez: {}.</translation>
    </message>
    <message>
        <source>{} is not an ordinary file.</source>
        <translation>{} no es un archivo ordinario.</translation>
    </message>
    <message>
        <source>Writing {} would replace {}. Choose another name.</source>
        <translation>Escribir {} reemplazaría {}. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The points of {} cover only a speck of the scan. Give their source in pixels.</source>
        <translation>Los puntos de {} solo cubren una parte ínfima del escaneo. Indique su origen en píxeles.</translation>
    </message>
    <message>
        <source>The drawing&apos;s attributes are too long, or repeated too often. Simplify it.</source>
        <translation>Los atributos del dibujo son demasiado largos o se repiten demasiado. Simplifíquelo.</translation>
    </message>
    <message>
        <source>The drawing has more than {} tags and attributes.</source>
        <translation>El dibujo tiene más de {} etiquetas y atributos.</translation>
    </message>
    <message>
        <source>Line {} of {}: &quot;{}&quot; may be {} or {}. Use one decimal mark throughout the table.</source>
        <translation>Línea {} de {}: «{}» puede ser {} o {}. Use un solo separador decimal en toda la tabla.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known encoding. Write it like CP1250 or ISO-8859-1.</source>
        <translation>«{}» no es una codificación conocida. Escríbala como CP1250 o ISO-8859-1.</translation>
    </message>
    <message>
        <source>Line {} of {} has no geometry in WKT.</source>
        <translation>La línea {} de {} no tiene geometría en WKT.</translation>
    </message>
    <message>
        <source>The drawing does not say where {} lies under it. Trace an upright copy of the scan, and keep that image in the drawing.</source>
        <translation>El dibujo no indica dónde queda {} bajo él. Calque una copia enderezada del escaneo y conserve esa imagen en el dibujo.</translation>
    </message>
    <message>
        <source>A layer of the model has the wrong width: {}.</source>
        <translation>Una capa del modelo tiene un ancho incorrecto: {}.</translation>
    </message>
    <message>
        <source>Its control points were set under One Scan.</source>
        <translation>Sus puntos de control se fijaron en Un escaneo.</translation>
    </message>
    <message>
        <source>The drawing is too small for the precision of its coordinates.</source>
        <translation>El dibujo es demasiado pequeño para la precisión de sus coordenadas.</translation>
    </message>
    <message>
        <source>The drawing is too large. Marks: {} (at most {}). Vertices: {} (at most {}). A few dozen marks are enough.</source>
        <translation>El dibujo es demasiado grande. Marcas: {} (como máximo {}). Vértices: {} (como máximo {}). Bastan unas docenas de marcas.</translation>
    </message>
    <message>
        <source>Sketch: {}</source>
        <translation>Croquis: {}</translation>
    </message>
    <message>
        <source>Metric layers: {}</source>
        <translation>Capas métricas: {}</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system, and other metric layers have one. Give it one too.</source>
        <translation>La capa «{}» no tiene sistema de referencia de coordenadas, y otras capas métricas sí. Asígnele uno también.</translation>
    </message>
    <message>
        <source>The sketch is too large. Features: {} (at most {}). Vertices: {} (at most {}). Are the sketch and the map the right way round?</source>
        <translation>El croquis es demasiado grande. Objetos: {} (como máximo {}). Vértices: {} (como máximo {}). ¿Están intercambiados el croquis y el mapa?</translation>
    </message>
    <message>
        <source>{} holds no pairs.</source>
        <translation>{} no contiene pares.</translation>
    </message>
    <message>
        <source>Training needs LibTorch, which is not installed beside this QGIS.</source>
        <translation>El entrenamiento necesita LibTorch, que no está instalado junto a este QGIS.</translation>
    </message>
    <message>
        <source>The scan&apos;s earlier georeference is ignored.</source>
        <translation>Se ignora la georreferenciación anterior del escaneo.</translation>
    </message>
    <message>
        <source>This ZIP was built for QGIS {} with Qt {} on {}, but this is QGIS {} with Qt {} on {}. Install a Relocus that was built for this QGIS.</source>
        <translation>Este ZIP se compiló para QGIS {} con Qt {} en {}, pero este es QGIS {} con Qt {} en {}. Instale un Relocus compilado para este QGIS.</translation>
    </message>
    <message>
        <source>This ZIP was built for a QGIS that uses {}, but this QGIS does not. Install a Relocus that was built for this QGIS.</source>
        <translation>Este ZIP se compiló para un QGIS que usa {}, pero este QGIS no lo usa. Instale un Relocus compilado para este QGIS.</translation>
    </message>
    <message>
        <source>A library that Relocus needs is missing or of another version: {}</source>
        <translation>Una biblioteca que Relocus necesita falta o es de otra versión: {}</translation>
    </message>
    <message>
        <source>Delaunay edges</source>
        <translation>Aristas de Delaunay</translation>
    </message>
    <message>
        <source>Relative neighbourhood (RNG)</source>
        <translation>Vecindad relativa (RNG)</translation>
    </message>
    <message>
        <source>Arrangement (global descriptor)</source>
        <translation>Disposición (descriptor global)</translation>
    </message>
    <message>
        <source>Same place (verified geometry)</source>
        <translation>Mismo lugar (geometría verificada)</translation>
    </message>
    <message>
        <source>Local descriptors</source>
        <translation>Descriptores locales</translation>
    </message>
    <message>
        <source>Attribute voting</source>
        <translation>Votación por atributos</translation>
    </message>
    <message>
        <source>Set likelihood</source>
        <translation>Verosimilitud de conjunto</translation>
    </message>
    <message>
        <source>Automatic fit</source>
        <translation>Ajuste automático</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Semejanza</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>Afín</translation>
    </message>
    <message>
        <source>Projective</source>
        <translation>Proyectivo</translation>
    </message>
    <message>
        <source>Thin-plate spline</source>
        <translation>Spline de placa delgada</translation>
    </message>
    <message>
        <source>Point {} conflicts with the others by {:.1f} m.</source>
        <translation>El punto {} contradice a los demás en {:.1f} m.</translation>
    </message>
    <message>
        <source>Move or disable it.</source>
        <translation>Muévalo o desactívelo.</translation>
    </message>
    <message>
        <source>The fit folds the scan over itself.</source>
        <translation>El ajuste pliega el escaneo sobre sí mismo.</translation>
    </message>
    <message>
        <source>Check the points there, or choose a simpler fit.</source>
        <translation>Revise los puntos de esa parte o elija un ajuste más sencillo.</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Vecino más próximo</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilineal</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Cúbico</translation>
    </message>
    <message>
        <source>Left out for their unknown type: {}.</source>
        <translation>Omitidos por ser de tipo desconocido: {}.</translation>
    </message>
    <message>
        <source>Assign classes to them.</source>
        <translation>Asígneles clases.</translation>
    </message>
    <message>
        <source>Features whose text is not UTF-8: {}.</source>
        <translation>Objetos cuyo texto no está en UTF-8: {}.</translation>
    </message>
    <message>
        <source>Set the layer&apos;s encoding.</source>
        <translation>Indique la codificación de la capa.</translation>
    </message>
    <message>
        <source>The coordinates of {} do not fit {}. Give it its true coordinate reference system.</source>
        <translation>Las coordenadas de {} no corresponden a {}. Indique su verdadero sistema de referencia de coordenadas.</translation>
    </message>
    <message>
        <source>Taken for degrees, but may be a drawing.</source>
        <translation>Se tomó por grados, pero puede ser un dibujo.</translation>
    </message>
    <message>
        <source>Taken for a drawing, but may be in degrees.</source>
        <translation>Se tomó por un dibujo, pero puede estar en grados.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; of {} has no coordinate reference system. Give it one.</source>
        <translation>La capa «{}» de {} no tiene sistema de referencia de coordenadas. Asígnele uno.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>{} names no coordinate reference system. Give it one.</source>
        <translation>{} no indica ningún sistema de referencia de coordenadas. Asígnele uno.</translation>
    </message>
    <message>
        <source>Say which way its y runs.</source>
        <translation>Indique el sentido de su eje y.</translation>
    </message>
    <message>
        <source>Improve the built-in model</source>
        <translation>Mejorar el modelo incorporado</translation>
    </message>
    <message>
        <source>A new relation network</source>
        <translation>Una red relacional nueva</translation>
    </message>
    <message>
        <source>A new GisGCN network</source>
        <translation>Una red GisGCN nueva</translation>
    </message>
    <message>
        <source>{} must lie between {} and {}.</source>
        <translation>{} debe estar entre {} y {}.</translation>
    </message>
    <message>
        <source>Nothing tells which way the tracing&apos;s y runs. It is taken to run down.</source>
        <translation>Nada indica el sentido del eje y del calco. Se supone que va hacia abajo.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system, so the result has none.</source>
        <translation>La capa «{}» no tiene sistema de referencia de coordenadas, así que el resultado tampoco.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Asígnele uno.</translation>
    </message>
    <message>
        <source>From layers</source>
        <translation>Desde capas</translation>
    </message>
    <message>
        <source>From an SVG file</source>
        <translation>Desde un archivo SVG</translation>
    </message>
    <message>
        <source>Drawn on a photo</source>
        <translation>Dibujado sobre una foto</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>That is done under Source in the properties of a layer.</source>
        <translation>Eso se hace en Fuente, en las propiedades de la capa.</translation>
    </message>
    <message>
        <source>Press Assign Types to Classes under Advanced.</source>
        <translation>Pulse Asignar tipos a clases en Avanzado.</translation>
    </message>
    <message>
        <source>You can say what a layer holds when you add it to an archive.</source>
        <translation>Puede indicar qué contiene una capa al añadirla a un fondo.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Drawing under Advanced.</source>
        <translation>En ese caso, ponga Coordenadas en Dibujo, en Avanzado.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Degrees under Advanced.</source>
        <translation>En ese caso, ponga Coordenadas en Grados, en Avanzado.</translation>
    </message>
    <message>
        <source>If the marks lie upside down on the scan, choose Flip Top to Bottom in the Marks menu.</source>
        <translation>Si las marcas están al revés en el escaneo, elija Voltear verticalmente en el menú Marcas.</translation>
    </message>
    <message>
        <source>Its CRS can be given under Advanced Parameters.</source>
        <translation>Su SRC se puede indicar en Parámetros avanzados.</translation>
    </message>
    <message>
        <source>Classes that are assigned in the Align or Areas panel hold here too.</source>
        <translation>Las clases asignadas en el panel de alinear o en el de áreas también valen aquí.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Drawing under Advanced Parameters.</source>
        <translation>En ese caso, ponga Coordenadas en Dibujo, en Parámetros avanzados.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Degrees under Advanced Parameters.</source>
        <translation>En ese caso, ponga Coordenadas en Grados, en Parámetros avanzados.</translation>
    </message>
    <message>
        <source>The way that y runs can be given under Advanced Parameters.</source>
        <translation>El sentido del eje y se puede indicar en Parámetros avanzados.</translation>
    </message>
    <message>
        <source>Not found, so nothing was written. {}</source>
        <translation>No se encontró, así que no se escribió nada. {}</translation>
    </message>
    <message>
        <source>Give an archive, or control points.</source>
        <translation>Indique un fondo o puntos de control.</translation>
    </message>
    <message>
        <source>The scale must be positive.</source>
        <translation>La escala debe ser positiva.</translation>
    </message>
    <message>
        <source>No roads or roofs could be read in {}.</source>
        <translation>No se pudieron leer carreteras ni tejados en {}.</translation>
    </message>
    <message>
        <source>{} is damaged, or from a newer Relocus.</source>
        <translation>{} está dañado o procede de un Relocus más reciente.</translation>
    </message>
    <message>
        <source>The region is too large to be tried at every position. Narrow it, or the scale.</source>
        <translation>La región es demasiado grande para probar cada posición. Acótela, o acote la escala.</translation>
    </message>
    <message>
        <source>Check that the archive covers the place. Narrow the region or the scale, or mark a few roads or roofs by hand.</source>
        <translation>Compruebe que el fondo cubre el lugar. Acote la región o la escala, o marque a mano algunas carreteras o tejados.</translation>
    </message>
    <message>
        <source>Hardly any roads or roofs could be read in the picture.</source>
        <translation>Apenas se pudieron leer carreteras o tejados en la imagen.</translation>
    </message>
    <message>
        <source>If it shows some, mark them by hand.</source>
        <translation>Si muestra algunos, márquelos a mano.</translation>
    </message>
    <message>
        <source>Narrow the region.</source>
        <translation>Acote la región.</translation>
    </message>
    <message>
        <source>The archive has no features of the kind that the picture shows.</source>
        <translation>El fondo no tiene objetos del tipo que muestra la imagen.</translation>
    </message>
    <message>
        <source>Add a map with roads or buildings to the archive.</source>
        <translation>Añada al fondo un mapa con carreteras o edificios.</translation>
    </message>
    <message>
        <source>The marks fit one place, and the picture another.</source>
        <translation>Las marcas encajan en un lugar y la imagen en otro.</translation>
    </message>
    <message>
        <source>Check that the marks were made on this scan.</source>
        <translation>Compruebe que las marcas se hicieron en este escaneo.</translation>
    </message>
    <message>
        <source>The picture is too small to be placed.</source>
        <translation>La imagen es demasiado pequeña para situarla.</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Mask of roads</source>
        <translation>Máscara de carreteras</translation>
    </message>
    <message>
        <source>{} has no georeference, so it cannot serve as a map. Georeference it first.</source>
        <translation>{} no tiene georreferencia, por lo que no sirve como mapa. Georreferéncielo primero.</translation>
    </message>
    <message>
        <source>A pixel of {} covers {:.3g} m in {}, and no roads or roofs can be read at that scale.</source>
        <translation>Un píxel de {} cubre {:.3g} m en {}, y a esa escala no se pueden leer carreteras ni tejados.</translation>
    </message>
    <message>
        <source>The archive has too few roads and roofs to make pictures of.</source>
        <translation>El fondo tiene muy pocas carreteras y tejados para crear imágenes.</translation>
    </message>
    <message>
        <source>{} is no mask of its picture&apos;s size.</source>
        <translation>{} no es una máscara del tamaño de su imagen.</translation>
    </message>
    <message>
        <source>{} has no pictures named *.jpg.</source>
        <translation>{} no contiene imágenes llamadas *.jpg.</translation>
    </message>
    <message>
        <source>Give a scan, a tracing, or both.</source>
        <translation>Indique un escaneo, un calco o ambos.</translation>
    </message>
    <message>
        <source>The raster {} is no file. Save it as a GeoTIFF first.</source>
        <translation>El ráster {} no es un archivo. Guárdelo primero como GeoTIFF.</translation>
    </message>
</context>
<context>
    <name>FeatureClass</name>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Ferrocarril</translation>
    </message>
    <message>
        <source>Religious building</source>
        <translation>Edificio religioso</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monumento</translation>
    </message>
    <message>
        <source>Cemetery</source>
        <translation>Cementerio</translation>
    </message>
    <message>
        <source>Sports ground</source>
        <translation>Campo de deportes</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Edificio</translation>
    </message>
    <message>
        <source>Public building</source>
        <translation>Edificio público</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aeropuerto</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Ayuntamiento</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Sports hall</source>
        <translation>Pabellón deportivo</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Sendero</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Masa de agua</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Parcela</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Topónimo</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Mojón</translation>
    </message>
    <message>
        <source>Boma</source>
        <translation>Boma</translation>
    </message>
    <message>
        <source>Borehole</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Punto de referencia</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montaña</translation>
    </message>
    <message>
        <source>Olopololi</source>
        <translation>Olopololi</translation>
    </message>
    <message>
        <source>Oltinka</source>
        <translation>Oltinka</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Water tank</source>
        <translation>Depósito de agua</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>Sample town</source>
        <translation>Ciudad de ejemplo</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>Creando el ejemplo</translation>
    </message>
</context>
<context>
    <name>relocus::plugin::Algorithms</name>
    <message>
        <source>Archive</source>
        <translation>Fondo cartográfico</translation>
    </message>
    <message>
        <source>Search only here</source>
        <translation>Buscar solo aquí</translation>
    </message>
    <message>
        <source>Layers of the map</source>
        <translation>Capas del mapa</translation>
    </message>
    <message>
        <source>Layers of the same place at another date</source>
        <translation>Capas del mismo lugar en otra fecha</translation>
    </message>
    <message>
        <source>Side of a zone in metres</source>
        <translation>Lado de una zona en metros</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Index maps in an archive</source>
        <translation>Indexar mapas en un fondo</translation>
    </message>
    <message>
        <source>Name of the map</source>
        <translation>Nombre del mapa</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Features added</source>
        <translation>Objetos añadidos</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrado</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Georeference a scan</source>
        <translation>Georreferenciar un escaneo</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Escaneo</translation>
    </message>
    <message>
        <source>Control points, in place of a search</source>
        <translation>Puntos de control, en lugar de una búsqueda</translation>
    </message>
    <message>
        <source>CRS of control points that name none</source>
        <translation>SRC de los puntos de control que no indican ninguno</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>CRS of the result</source>
        <translation>SRC del resultado</translation>
    </message>
    <message>
        <source>Cloud optimized (COG)</source>
        <translation>Optimizado para la nube (COG)</translation>
    </message>
    <message>
        <source>The tracing&apos;s y runs</source>
        <translation>El eje y del calco apunta</translation>
    </message>
    <message>
        <source>Georeferenced scan</source>
        <translation>Escaneo georreferenciado</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>Leave-one-out error in metres</source>
        <translation>Error de validación cruzada en metros</translation>
    </message>
    <message>
        <source>Build area graphs</source>
        <translation>Crear grafos de áreas</translation>
    </message>
    <message>
        <source>Cuts square zones round the map&apos;s points of interest, or on a grid, and builds the graph of the features in each. The GeoPackage has the layers zones, nodes and edges.</source>
        <translation>Recorta zonas cuadradas alrededor de los puntos de interés del mapa, o en una cuadrícula, y crea el grafo de los objetos de cada una. El GeoPackage contiene las capas zones, nodes y edges.</translation>
    </message>
    <message>
        <source>Take zones on a grid</source>
        <translation>Tomar las zonas en una cuadrícula</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Grafos</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Train a model of areas</source>
        <translation>Entrenar un modelo de áreas</translation>
    </message>
    <message>
        <source>Trains a network that recognises an area in another map. With one date, change is simulated; with two, it learns from the real change between them. It may take several minutes.</source>
        <translation>Entrena una red que reconoce un área en otro mapa. Con una fecha, los cambios se simulan; con dos, aprende de los cambios reales entre ellas. Puede tardar varios minutos.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Pairs in an epoch</source>
        <translation>Pares por época</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>map@5 on zones set aside</source>
        <translation>map@5 en las zonas de validación</translation>
    </message>
    <message>
        <source>Align a sketch map</source>
        <translation>Alinear un croquis</translation>
    </message>
    <message>
        <source>Layers of the sketch</source>
        <translation>Capas del croquis</translation>
    </message>
    <message>
        <source>File of the sketch</source>
        <translation>Archivo del croquis</translation>
    </message>
    <message>
        <source>Metric layers</source>
        <translation>Capas métricas</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pares fijados</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Aligned sketch</source>
        <translation>Croquis alineado</translation>
    </message>
    <message>
        <source>Table of matches</source>
        <translation>Tabla de correspondencias</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Layers of the tracing</source>
        <translation>Capas del calco</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Pairs the features of a sketch with those of metric layers, and bends the sketch onto them. Give the sketch as layers, or as a file such as an SVG. Pins are pairs that you know, written as s1=m7 and separated by commas; put one in double quotes if it holds a comma.</source>
        <translation>Empareja los objetos de un croquis con los de capas métricas y deforma el croquis para ajustarlo a ellas. Indique el croquis como capas o como un archivo, por ejemplo un SVG. Los pares fijados son los que usted conoce, escritos como s1=m7 y separados por comas; ponga entre comillas dobles el que contenga una coma.</translation>
    </message>
    <message>
        <source>Coordinates of the sketch</source>
        <translation>Coordenadas del croquis</translation>
    </message>
    <message>
        <source>Coordinates of the map</source>
        <translation>Coordenadas del mapa</translation>
    </message>
    <message>
        <source>Smallest scale, in metres per unit</source>
        <translation>Escala mínima, en metros por unidad</translation>
    </message>
    <message>
        <source>Largest scale, in metres per unit</source>
        <translation>Escala máxima, en metros por unidad</translation>
    </message>
    <message>
        <source>Adds the buildings, roads, rivers, railways and parcels of the layers to an archive, as one map. What is read in orthophotos or georeferenced scans is added too. The archive is a folder, and is created if need be. Run it again to add other regions or dates.</source>
        <translation>Añade a un fondo, como un solo mapa, los edificios, carreteras, ríos, vías férreas y parcelas de las capas. También se añade lo que se lee en ortofotos o escaneos georreferenciados. El fondo es una carpeta y se crea si hace falta. Vuelva a ejecutarlo para añadir otras regiones o fechas.</translation>
    </message>
    <message>
        <source>Orthophotos or georeferenced scans</source>
        <translation>Ortofotos o escaneos georreferenciados</translation>
    </message>
    <message>
        <source>Locate a scan or traced features</source>
        <translation>Localizar un escaneo u objetos calcados</translation>
    </message>
    <message>
        <source>Finds where a photo, a plan, or a tracing of roofs, parcels, roads or rivers lies, whatever its position, scale and heading. The result has the outline of each likely place, best first. Only a place marked as found is sure.</source>
        <translation>Encuentra dónde está una foto, un plano o un calco de tejados, parcelas, carreteras o ríos, sean cuales sean su posición, escala y orientación. El resultado contiene el contorno de cada lugar probable, el mejor primero. Solo es seguro un lugar marcado como encontrado.</translation>
    </message>
    <message>
        <source>Writes a scan as a GeoTIFF. Give either an archive in which to find it, or a .points file. A tracing in the scan&apos;s pixels helps the search. If the place is not found for sure, nothing is written.</source>
        <translation>Escribe un escaneo como GeoTIFF. Indique un fondo en el que buscarlo o un archivo .points. Un calco en los píxeles del escaneo ayuda a la búsqueda. Si el lugar no se encuentra con seguridad, no se escribe nada.</translation>
    </message>
    <message>
        <source>Keep the border of the scan</source>
        <translation>Conservar el borde del escaneo</translation>
    </message>
    <message>
        <source>Search for the tracing alone</source>
        <translation>Buscar solo el calco</translation>
    </message>
    <message>
        <source>Georeference a folder of scans</source>
        <translation>Georreferenciar una carpeta de escaneos</translation>
    </message>
    <message>
        <source>Locates every scan of a folder, and writes a catalogue and a GeoTIFF for each that is found. A run that was stopped goes on where it was. The rest can be reviewed under Many Scans in the Locate dock.</source>
        <translation>Localiza cada escaneo de una carpeta y escribe un catálogo y un GeoTIFF por cada uno que se encuentre. Una ejecución detenida continúa donde estaba. El resto puede revisarse en «Varios escaneos», en el panel de localización.</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Carpeta de escaneos</translation>
    </message>
    <message>
        <source>Write GeoTIFFs</source>
        <translation>Escribir GeoTIFF</translation>
    </message>
    <message>
        <source>Folder of results</source>
        <translation>Carpeta de resultados</translation>
    </message>
    <message>
        <source>Scans found</source>
        <translation>Escaneos encontrados</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Read roads and roofs in a picture</source>
        <translation>Leer carreteras y tejados en una imagen</translation>
    </message>
    <message>
        <source>Finds the roads, roofs, railways and water in a photo or a plan. The results lie where QGIS shows the picture.</source>
        <translation>Encuentra las carreteras, tejados, vías férreas y aguas de una foto o un plano. Los resultados quedan donde QGIS muestra la imagen.</translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation>Tipo de imagen</translation>
    </message>
    <message>
        <source>Metres for a pixel</source>
        <translation>Metros por píxel</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Lo leído</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Features read</source>
        <translation>Objetos leídos</translation>
    </message>
</context>
<context>
    <name>relocus::plugin::Plugin</name>
    <message>
        <source>Finds where an old photo or map lies, and aligns sketch maps to metric layers</source>
        <translation>Encuentra dónde se sitúa una foto o un mapa antiguo y alinea croquis con capas métricas</translation>
    </message>
    <message>
        <source>Locate a Scan</source>
        <translation>Localizar un escaneo</translation>
    </message>
    <message>
        <source>Align a Sketch</source>
        <translation>Alinear un croquis</translation>
    </message>
    <message>
        <source>Find Similar Areas</source>
        <translation>Buscar áreas similares</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>The Relocus in %1 has been loaded already. To use this one instead, disable or remove that one, and restart QGIS.</source>
        <translation>El Relocus de %1 ya está cargado. Para usar este en su lugar, desactive o elimine aquel y reinicie QGIS.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignDock</name>
    <message>
        <source>Preview on the map</source>
        <translation>Vista previa en el mapa</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Correspondencias</translation>
    </message>
    <message>
        <source>Choose a sketch and the map layers that it shows a part of, then press Align. The sketch may have any heading and scale. You can also drop an SVG file or a photo here.</source>
        <translation>Elija un croquis y las capas del mapa de las que muestra una parte, y pulse Alinear. El croquis puede tener cualquier orientación y escala. También puede soltar aquí un archivo SVG o una foto.</translation>
    </message>
    <message>
        <source>Try a Sample Sketch</source>
        <translation>Probar un croquis de ejemplo</translation>
    </message>
    <message>
        <source>Turn like the map</source>
        <translation>Girar como el mapa</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alineando</translation>
    </message>
    <message>
        <source>Save the bent sketch and the matches, and add them to the project</source>
        <translation>Guardar el croquis deformado y las correspondencias, y añadirlos al proyecto</translation>
    </message>
    <message>
        <source>The sketch can be saved once it has one place on the map.</source>
        <translation>El croquis se podrá guardar cuando tenga un único lugar en el mapa.</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>Alineando…</translation>
    </message>
    <message>
        <source>Click the counterpart of %1 on the map to pin the pair. Shift adds another; Esc cancels.</source>
        <translation>Haga clic en el homólogo de %1 en el mapa para fijar el par. Mayús añade otro; Esc cancela.</translation>
    </message>
    <message>
        <source>To correct a match, click the feature here, then its counterpart on the map.</source>
        <translation>Para corregir una correspondencia, haga clic aquí en el objeto y luego en su homólogo en el mapa.</translation>
    </message>
    <message>
        <source>aligned sketch</source>
        <translation>croquis alineado</translation>
    </message>
    <message>
        <source>Save the Aligned Sketch</source>
        <translation>Guardar el croquis alineado</translation>
    </message>
    <message>
        <source>GeoPackage</source>
        <translation>GeoPackage</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>The aligned sketch is saved in %1.</source>
        <translation>El croquis alineado se ha guardado en %1.</translation>
    </message>
    <message>
        <source>Sample village</source>
        <translation>Pueblo de ejemplo</translation>
    </message>
    <message>
        <source>Relocus: Align</source>
        <translation>Relocus: alinear</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignForm</name>
    <message>
        <source>sketch</source>
        <extracomment>A word in the name of a layer that marks it as a sketch.</extracomment>
        <translation>croquis</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dibujos SVG</translation>
    </message>
    <message>
        <source>An SVG file</source>
        <translation>Un archivo SVG</translation>
    </message>
    <message>
        <source>Search only the current extent of the map</source>
        <translation>Buscar solo en la extensión actual del mapa</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Croquis</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Map layers</source>
        <translation>Capas del mapa</translation>
    </message>
    <message>
        <source>The first is the most accurate. The others use qualitative relations only.</source>
        <translation>El primero es el más exacto. Los demás solo usan relaciones cualitativas.</translation>
    </message>
    <message>
        <source>Assign Types to Classes…</source>
        <translation>Asignar tipos a clases…</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>The photo or scan of the paper</source>
        <translation>La foto o el escaneo del papel</translation>
    </message>
    <message>
        <source>Optional: the scan that the sketch was traced from</source>
        <translation>Opcional: el escaneo del que se calcó el croquis</translation>
    </message>
    <message>
        <source>Coordinates of the sketch</source>
        <translation>Coordenadas del croquis</translation>
    </message>
    <message>
        <source>Coordinates of the map</source>
        <translation>Coordenadas del mapa</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignResult</name>
    <message>
        <source>Sketched points</source>
        <translation>Puntos del croquis</translation>
    </message>
    <message>
        <source>Sketched lines</source>
        <translation>Líneas del croquis</translation>
    </message>
    <message>
        <source>Sketched areas</source>
        <translation>Áreas del croquis</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Matched points</source>
        <translation>Puntos emparejados</translation>
    </message>
    <message>
        <source>Matched lines</source>
        <translation>Líneas emparejadas</translation>
    </message>
    <message>
        <source>Matched areas</source>
        <translation>Áreas emparejadas</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Correspondencias</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Emparejado</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Only in the sketch</source>
        <translation>Solo en el croquis</translation>
    </message>
    <message>
        <source>Sliver</source>
        <translation>Astilla</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignReview</name>
    <message>
        <source>Pin a pair</source>
        <translation>Fijar un par</translation>
    </message>
    <message>
        <source>Reject a pair</source>
        <translation>Rechazar un par</translation>
    </message>
    <message>
        <source>Mark as not on the map</source>
        <translation>Señalar como ausente del mapa</translation>
    </message>
    <message>
        <source>Reset a feature</source>
        <translation>Restablecer un objeto</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ArchiveChooser</name>
    <message>
        <source>The archive holds these features already.</source>
        <translation>El fondo ya contiene estos objetos.</translation>
    </message>
    <message>
        <source>Features added to the archive: %L1.</source>
        <translation>Objetos añadidos al fondo: %L1.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Fondo cartográfico</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open an archive&apos;s folder</source>
        <translation>Abrir la carpeta de un fondo</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Crear…</translation>
    </message>
    <message>
        <source>Build an archive from the project&apos;s layers, or add to one</source>
        <translation>Crear un fondo con las capas del proyecto, o ampliar uno</translation>
    </message>
    <message>
        <source>None yet: open or build one</source>
        <translation>Ninguno aún: abra o cree uno</translation>
    </message>
    <message>
        <source>An archive is an index of vector maps, in which Relocus searches.</source>
        <translation>Un fondo es un índice de mapas vectoriales en el que Relocus busca.</translation>
    </message>
    <message>
        <source>Open an Archive&apos;s Folder</source>
        <translation>Abrir la carpeta de un fondo</translation>
    </message>
    <message>
        <source>Building the archive</source>
        <translation>Creando el fondo</translation>
    </message>
    <message>
        <source>Fine-Tune on This Archive…</source>
        <translation>Afinar con este fondo…</translation>
    </message>
    <message>
        <source>Relocus will train its search on this archive&apos;s own maps, and index them anew if that helps. It takes about a minute, and longer for a large archive. Go on?</source>
        <translation>Relocus entrenará su búsqueda con los mapas de este fondo y los volverá a indexar si eso ayuda. Tarda cerca de un minuto, y más con un fondo grande. ¿Desea continuar?</translation>
    </message>
    <message>
        <source>Fine-Tune</source>
        <translation>Afinar</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Afinando</translation>
    </message>
    <message>
        <source>Fine-tuned: recall on simulated tracings rose from %L1 to %L2.</source>
        <translation>Afinado: la exhaustividad con calcos simulados subió de %L1 a %L2.</translation>
    </message>
    <message>
        <source>Fine-tuning did not help, so the archive is unchanged.</source>
        <translation>El afinado no ha ayudado, así que el fondo queda sin cambios.</translation>
    </message>
    <message>
        <source>%1 (features: %2)</source>
        <translation>%1 (objetos: %2)</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ArchiveDialog</name>
    <message>
        <source>Build an Archive</source>
        <translation>Crear un fondo</translation>
    </message>
    <message>
        <source>Layer or file</source>
        <translation>Capa o archivo</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Assign Classes…</source>
        <translation>Asignar clases…</translation>
    </message>
    <message>
        <source>Lists the type values that Relocus does not know, so that you can say what they are</source>
        <translation>Muestra los valores de tipo que Relocus no conoce, para que usted indique qué son</translation>
    </message>
    <message>
        <source>Archive folder</source>
        <translation>Carpeta del fondo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>That archive exists; these maps are added to it.</source>
        <translation>Ese fondo ya existe; se le añadirán estos mapas.</translation>
    </message>
    <message>
        <source>Reading the types</source>
        <translation>Leyendo los tipos</translation>
    </message>
    <message>
        <source>Choose maps of the region in which your scans may lie: buildings, roads, rivers, railways or parcels. An orthophoto or a georeferenced scan will do too.</source>
        <translation>Elija mapas de la región en la que pueden estar sus escaneos: edificios, carreteras, ríos, vías férreas o parcelas. También sirve una ortofoto o un escaneo georreferenciado.</translation>
    </message>
    <message>
        <source>A picture to read</source>
        <translation>Una imagen para leer</translation>
    </message>
    <message>
        <source>Add Maps</source>
        <translation>Añadir mapas</translation>
    </message>
    <message>
        <source>The project has no layer with a CRS. Add files, such as an OpenStreetMap extract.</source>
        <translation>El proyecto no tiene ninguna capa con SRC. Añada archivos, como un extracto de OpenStreetMap.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AreasDock</name>
    <message>
        <source>Graphs</source>
        <translation>Grafos</translation>
    </message>
    <message>
        <source>Similar Areas</source>
        <translation>Áreas similares</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Relocus: Areas</source>
        <translation>Relocus: áreas</translation>
    </message>
</context>
<context>
    <name>relocus::ui::BatchPage</name>
    <message>
        <source>Write GeoTIFFs</source>
        <translation>Escribir los GeoTIFF</translation>
    </message>
    <message>
        <source>A file beside each scan</source>
        <translation>Un archivo junto a cada escaneo</translation>
    </message>
    <message>
        <source>The field that holds the name of each feature&apos;s scan</source>
        <translation>El campo que contiene el nombre del escaneo de cada objeto</translation>
    </message>
    <message>
        <source>Locate All</source>
        <translation>Localizar todos</translation>
    </message>
    <message>
        <source>Scans that were done in an earlier run are not searched again</source>
        <translation>Los escaneos procesados en una ejecución anterior no se vuelven a buscar</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Carpeta de escaneos</translation>
    </message>
    <message>
        <source>Tracings</source>
        <translation>Calcos</translation>
    </message>
    <message>
        <source>Folder of results</source>
        <translation>Carpeta de resultados</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Aceptar (A)</translation>
    </message>
    <message>
        <source>The scan lies here. U takes a decision back.</source>
        <translation>El escaneo está aquí. U deshace una decisión.</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Rechazar (R)</translation>
    </message>
    <message>
        <source>The scan does not lie here. U takes a decision back.</source>
        <translation>El escaneo no está aquí. U deshace una decisión.</translation>
    </message>
    <message>
        <source>Open (Enter)</source>
        <translation>Abrir (Intro)</translation>
    </message>
    <message>
        <source>Add marks to this scan, or edit its control points</source>
        <translation>Añadir marcas a este escaneo o editar sus puntos de control</translation>
    </message>
    <message>
        <source>Reading the results</source>
        <translation>Leyendo los resultados</translation>
    </message>
    <message>
        <source>Locating the scans</source>
        <translation>Localizando los escaneos</translation>
    </message>
    <message>
        <source>Writing the results</source>
        <translation>Escribiendo los resultados</translation>
    </message>
    <message>
        <source>Catalogue of scans</source>
        <translation>Catálogo de escaneos</translation>
    </message>
    <message>
        <source>Choose a folder of scans, and press Locate All. A tracing, such as a.geojson for a.jpg, helps its scan. The sample, under One Scan, brings such a folder.</source>
        <translation>Elija una carpeta de escaneos y pulse «Localizar todos». Un calco, como a.geojson para a.jpg, ayuda a su escaneo. El ejemplo, en «Un escaneo», trae una carpeta así.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
</context>
<context>
    <name>relocus::ui::Dock</name>
    <message>
        <source>This project&apos;s work was saved by a newer Relocus. Update the plugin to open it.</source>
        <translation>El trabajo de este proyecto se guardó con un Relocus más reciente. Actualice el complemento para abrirlo.</translation>
    </message>
    <message>
        <source>The Relocus work saved in this project is damaged, and cannot be opened.</source>
        <translation>El trabajo de Relocus guardado en este proyecto está dañado y no se puede abrir.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ExportDialog</name>
    <message>
        <source>Cloud optimized (COG)</source>
        <translation>Optimizado para la nube (COG)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The address of the scan on your IIIF server</source>
        <translation>La dirección del escaneo en su servidor IIIF</translation>
    </message>
    <message>
        <source>CRS</source>
        <translation>SRC</translation>
    </message>
    <message>
        <source>GeoTIFF</source>
        <translation>GeoTIFF</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>Georeferencer points</source>
        <translation>Puntos del Georreferenciador</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Marks on the map</source>
        <translation>Marcas en el mapa</translation>
    </message>
    <message>
        <source>IIIF annotation</source>
        <translation>Anotación IIIF</translation>
    </message>
    <message>
        <source>These files exist. Replace them?</source>
        <translation>Estos archivos ya existen. ¿Desea reemplazarlos?</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphPainter</name>
    <message>
        <source>Feature %1</source>
        <translation>Objeto %1</translation>
    </message>
    <message>
        <source>Normalised perimeter %L1</source>
        <translation>Perímetro normalizado %L1</translation>
    </message>
    <message>
        <source>Eccentricity %L1</source>
        <translation>Excentricidad %L1</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphView</name>
    <message>
        <source>%1. Nodes: %2, edges: %3</source>
        <translation>%1. Nodos: %2, aristas: %3</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphsPage</name>
    <message>
        <source>Remove a zone</source>
        <translation>Eliminar una zona</translation>
    </message>
    <message>
        <source>Points of Interest</source>
        <translation>Puntos de interés</translation>
    </message>
    <message>
        <source>Finding points of interest</source>
        <translation>Buscando puntos de interés</translation>
    </message>
    <message>
        <source>Add zones</source>
        <translation>Añadir zonas</translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>Creando grafos</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zona %1</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Other date</source>
        <translation>Otra fecha</translation>
    </message>
    <message>
        <source>The layers have no building, road or river in this zone.</source>
        <translation>Las capas no tienen ningún edificio, carretera ni río en esta zona.</translation>
    </message>
    <message>
        <source>%1% of the nodes have the same shape at both dates.</source>
        <translation>El %1&#xa0;% de los nodos tiene la misma forma en ambas fechas.</translation>
    </message>
    <message>
        <source>Choose the layers of another date to compare.</source>
        <translation>Elija las capas de otra fecha para comparar.</translation>
    </message>
    <message>
        <source>Save the Graphs</source>
        <translation>Guardar los grafos</translation>
    </message>
    <message>
        <source>GeoPackage (*.gpkg)</source>
        <translation>GeoPackage (*.gpkg)</translation>
    </message>
    <message>
        <source>Saving the graphs</source>
        <translation>Guardando los grafos</translation>
    </message>
    <message>
        <source>Press Pick on Map and click a place. Its buildings, roads and rivers become a graph, by which the area can be recognised.</source>
        <translation>Pulse Elegir en el mapa y haga clic en un lugar. Sus edificios, carreteras y ríos se convierten en un grafo con el que se puede reconocer el área.</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>The visible layers</source>
        <translation>Las capas visibles</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Zone size</source>
        <translation>Tamaño de zona</translation>
    </message>
    <message>
        <source>Pick on Map</source>
        <translation>Elegir en el mapa</translation>
    </message>
    <message>
        <source>Click to add a zone; right-click to remove one.</source>
        <translation>Haga clic para añadir una zona; clic derecho para eliminarla.</translation>
    </message>
    <message>
        <source>By Class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>From Selection</source>
        <translation>Desde la selección</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Remove all zones</source>
        <translation>Eliminar todas las zonas</translation>
    </message>
    <message>
        <source>All Points of Interest</source>
        <translation>Todos los puntos de interés</translation>
    </message>
    <message>
        <source>On a Grid</source>
        <translation>En una cuadrícula</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Add to Project…</source>
        <translation>Añadir al proyecto…</translation>
    </message>
    <message>
        <source>Unknown Types…</source>
        <translation>Tipos desconocidos…</translation>
    </message>
    <message>
        <source>This date</source>
        <translation>Esta fecha</translation>
    </message>
</context>
<context>
    <name>relocus::ui::LayerChooser</name>
    <message>
        <source>Choose layers</source>
        <translation>Elegir capas</translation>
    </message>
    <message>
        <source>The field that says what a feature is, such as road or parcel</source>
        <translation>El campo que indica qué es un objeto, por ejemplo carretera o parcela</translation>
    </message>
    <message>
        <source>The field with a feature&apos;s name. Names that agree count as evidence.</source>
        <translation>El campo con el nombre de un objeto. Los nombres que coinciden cuentan como indicio.</translation>
    </message>
    <message>
        <source>Type: automatic</source>
        <translation>Tipo: automático</translation>
    </message>
    <message>
        <source>Name: automatic</source>
        <translation>Nombre: automático</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Tipo: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Whether the numbers are longitude and latitude, where that cannot be told</source>
        <translation>Si los números son longitud y latitud, cuando no puede deducirse</translation>
    </message>
</context>
<context>
    <name>relocus::ui::LocateDock</name>
    <message>
        <source>Relocus: Locate</source>
        <translation>Relocus: localizar</translation>
    </message>
    <message>
        <source>One Scan</source>
        <translation>Un escaneo</translation>
    </message>
    <message>
        <source>Many Scans</source>
        <translation>Varios escaneos</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MapPointTool</name>
    <message>
        <source>Delete point</source>
        <translation>Eliminar punto</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover punto</translation>
    </message>
    <message>
        <source>The project has no coordinate reference system. Give it one.</source>
        <translation>El proyecto no tiene sistema de referencia de coordenadas. Asígnele uno.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Añadir punto</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MarkEditor</name>
    <message>
        <source>Change class</source>
        <translation>Cambiar clase</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Eliminar marca</translation>
    </message>
    <message>
        <source>Name the Mark</source>
        <translation>Nombrar la marca</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name mark</source>
        <translation>Nombrar marca</translation>
    </message>
    <message>
        <source>Add mark</source>
        <translation>Añadir marca</translation>
    </message>
    <message>
        <source>Tracing the outline</source>
        <translation>Calcando el contorno</translation>
    </message>
    <message>
        <source>No closed outline lies round that spot. Draw it with the rectangle or polygon tool.</source>
        <translation>Ningún contorno cerrado rodea ese punto. Dibújelo con la herramienta de rectángulo o de polígono.</translation>
    </message>
    <message>
        <source>Move mark</source>
        <translation>Mover marca</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MatchPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Croquis</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Reasons for and against the match</source>
        <translation>Razones a favor y en contra de la correspondencia</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>This match is right: keep it, and go to the next</source>
        <translation>Esta correspondencia es correcta: conservarla y pasar a la siguiente</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>This match is wrong: find another</source>
        <translation>Esta correspondencia es incorrecta: buscar otra</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>Pin it to another feature nearby</source>
        <translation>Fijarlo a otro objeto cercano</translation>
    </message>
    <message>
        <source>Not on Map</source>
        <translation>No está en el mapa</translation>
    </message>
    <message>
        <source>Only the sketch shows this feature</source>
        <translation>Solo el croquis muestra este objeto</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Forget your choices for this feature</source>
        <translation>Olvidar sus decisiones sobre este objeto</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Show what speaks for and against this match</source>
        <translation>Mostrar lo que habla a favor y en contra de esta correspondencia</translation>
    </message>
    <message>
        <source>ignored as a sliver</source>
        <translation>ignorado por ser una astilla</translation>
    </message>
    <message>
        <source>not on the map</source>
        <translation>no está en el mapa</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijado</translation>
    </message>
    <message>
        <source>%1, check</source>
        <translation>%1, revisar</translation>
    </message>
    <message>
        <source>Select a feature.</source>
        <translation>Seleccione un objeto.</translation>
    </message>
    <message>
        <source>It has no counterpart on the map, and is placed among its neighbours.</source>
        <translation>No tiene homólogo en el mapa y se sitúa entre sus vecinos.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MatchTool</name>
    <message>
        <source>Match features</source>
        <translation>Emparejar objetos</translation>
    </message>
</context>
<context>
    <name>relocus::ui::OverlayBar</name>
    <message>
        <source>Overlay</source>
        <translation>Superposición</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Cortinilla</translation>
    </message>
</context>
<context>
    <name>relocus::ui::Placement</name>
    <message>
        <source>Fitting</source>
        <translation>Ajustando</translation>
    </message>
</context>
<context>
    <name>relocus::ui::PlacesPanel</name>
    <message>
        <source>over 99%</source>
        <translation>más del 99&#xa0;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>menos del 1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Only where the map is now</source>
        <translation>Solo en la vista actual del mapa</translation>
    </message>
    <message>
        <source>How sure the search is</source>
        <translation>Grado de certeza de la búsqueda</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Search the archive now. It is also searched whenever the marks change.</source>
        <translation>Buscar ahora en el fondo. También se busca cada vez que cambian las marcas.</translation>
    </message>
    <message>
        <source>Least metres a pixel</source>
        <translation>Mínimo de metros por píxel</translation>
    </message>
    <message>
        <source>Most metres a pixel</source>
        <translation>Máximo de metros por píxel</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Narrow the search to a region or a range of scales</source>
        <translation>Acotar la búsqueda a una región o a un intervalo de escalas</translation>
    </message>
    <message>
        <source>%1, confidence %2</source>
        <translation>%1, confianza %2</translation>
    </message>
    <message>
        <source>Check the scan on the map, then save the GeoTIFF.</source>
        <translation>Revise el escaneo en el mapa y luego guarde el GeoTIFF.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrado</translation>
    </message>
    <message>
        <source>Not yet sure: %1</source>
        <translation>Aún sin certeza: %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Matching marks: %1 of %2, in %3</source>
        <translation>Marcas coincidentes: %1 de %2, en %3</translation>
    </message>
    <message>
        <source>Read the picture, and not only the marks</source>
        <translation>Leer la imagen, y no solo las marcas</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Detener la búsqueda</translation>
    </message>
    <message>
        <source>Control points from the picture: %1, in %2</source>
        <translation>Puntos de control de la imagen: %1, en %2</translation>
    </message>
</context>
<context>
    <name>relocus::ui::PointsPanel</name>
    <message>
        <source>By how much a fit to the other points misses this one</source>
        <translation>Cuánto se aparta de este punto un ajuste a los demás</translation>
    </message>
    <message>
        <source>By how much the fit misses this point. The arrows on the map are %1 times as long.</source>
        <translation>Cuánto se aparta el ajuste de este punto. Las flechas del mapa son %1 veces más largas.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Residual (m)</source>
        <translation>Residuo (m)</translation>
    </message>
    <message>
        <source>Leave-one-out (m)</source>
        <translation>Validación cruzada (m)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Contradictorio</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Enable point</source>
        <translation>Activar punto</translation>
    </message>
    <message>
        <source>Disable point</source>
        <translation>Desactivar punto</translation>
    </message>
    <message>
        <source>Automatic takes the simplest fit that the leave-one-out error supports</source>
        <translation>El modo automático toma el ajuste más sencillo que respalda el error de validación cruzada</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Delete the Point (Del)</source>
        <translation>Eliminar el punto (Supr)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Read a .points file of QGIS&apos;s Georeferencer</source>
        <translation>Leer un archivo .points del Georreferenciador de QGIS</translation>
    </message>
    <message>
        <source>Change fit</source>
        <translation>Cambiar ajuste</translation>
    </message>
    <message>
        <source>%1: residual %2 m, leave-one-out error %3 m.</source>
        <translation>%1: residuo de %2 m, error de validación cruzada de %3 m.</translation>
    </message>
    <message>
        <source>%1: add points, so that the fit can be checked.</source>
        <translation>%1: añada puntos para poder comprobar el ajuste.</translation>
    </message>
    <message>
        <source>No points yet. Choose a place, import points, or click a spot on the scan and then on the map.</source>
        <translation>Aún no hay puntos. Elija un lugar, importe puntos o haga clic en un sitio del escaneo y luego del mapa.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ReadLayer</name>
    <message>
        <source>Strike out what was read</source>
        <translation>Tachar lo leído</translation>
    </message>
    <message>
        <source>Correct what was read</source>
        <translation>Corregir lo leído</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ReviewQueue</name>
    <message>
        <source>Scan</source>
        <translation>Escaneo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Found (%1)</source>
        <translation>Encontrados (%1)</translation>
    </message>
    <message>
        <source>Unsure (%1)</source>
        <translation>Inciertos (%1)</translation>
    </message>
    <message>
        <source>Not found (%1)</source>
        <translation>No encontrados (%1)</translation>
    </message>
    <message>
        <source>Could not be read (%1)</source>
        <translation>Ilegibles (%1)</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanFiles</name>
    <message>
        <source>From the Layer “%1”</source>
        <translation>Desde la capa «%1»</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Save as a Tracing…</source>
        <translation>Guardar como calco…</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Eliminar todas</translation>
    </message>
    <message>
        <source>Delete marks</source>
        <translation>Eliminar marcas</translation>
    </message>
    <message>
        <source>Reading the tracing</source>
        <translation>Leyendo el calco</translation>
    </message>
    <message>
        <source>Import marks</source>
        <translation>Importar marcas</translation>
    </message>
    <message>
        <source>Open a Tracing</source>
        <translation>Abrir un calco</translation>
    </message>
    <message>
        <source>Save the Marks as a Tracing</source>
        <translation>Guardar las marcas como calco</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>Flip marks</source>
        <translation>Voltear marcas</translation>
    </message>
    <message>
        <source>Import Control Points</source>
        <translation>Importar puntos de control</translation>
    </message>
    <message>
        <source>Georeferencer points</source>
        <translation>Puntos del Georreferenciador</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The file does not say which coordinate reference system its points are in.</source>
        <translation>El archivo no indica en qué sistema de referencia de coordenadas están sus puntos.</translation>
    </message>
    <message>
        <source>Import points</source>
        <translation>Importar puntos</translation>
    </message>
    <message>
        <source>Save the GeoTIFF</source>
        <translation>Guardar el GeoTIFF</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Save What Was Read…</source>
        <translation>Guardar lo leído…</translation>
    </message>
    <message>
        <source>Restore What Was Struck Out</source>
        <translation>Restaurar lo tachado</translation>
    </message>
    <message>
        <source>Restore what was read</source>
        <translation>Restaurar lo leído</translation>
    </message>
    <message>
        <source>Keep the Border</source>
        <translation>Conservar el borde</translation>
    </message>
    <message>
        <source>Keep the border</source>
        <translation>Conservar el borde</translation>
    </message>
    <message>
        <source>Save What Was Read</source>
        <translation>Guardar lo leído</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanImage</name>
    <message>
        <source>Reading the scan</source>
        <translation>Leyendo el escaneo</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanPage</name>
    <message>
        <source>Open a Scan</source>
        <translation>Abrir un escaneo</translation>
    </message>
    <message>
        <source>The scan&apos;s file has changed since it was marked. Check that the marks and points still lie right.</source>
        <translation>El archivo del escaneo ha cambiado desde que se marcó. Compruebe que las marcas y los puntos siguen en su sitio.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Your edited control points are kept. Choose a place to replace them.</source>
        <translation>Se conservan los puntos de control que ha editado. Elija un lugar para reemplazarlos.</translation>
    </message>
    <message>
        <source>Choose place</source>
        <translation>Elegir lugar</translation>
    </message>
    <message>
        <source>Now click the same spot on the map. Esc cancels.</source>
        <translation>Ahora haga clic en el mismo sitio del mapa. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag a point here or on the map. Click a spot here to add one.</source>
        <translation>Arrastre un punto aquí o en el mapa. Haga clic aquí en un sitio para añadir uno.</translation>
    </message>
    <message>
        <source>Open a Scan…</source>
        <translation>Abrir un escaneo…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Control Points</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>Save GeoTIFF…</source>
        <translation>Guardar GeoTIFF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>A COG, another CRS, the control points, the footprint, the marks or a IIIF annotation</source>
        <translation>Un COG, otro SRC, los puntos de control, la huella, las marcas o una anotación IIIF</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Escaneo</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accept this place and fit for the batch, and go back to Many Scans</source>
        <translation>Aceptar este lugar y este ajuste para el lote, y volver a Varios escaneos</translation>
    </message>
    <message>
        <source>Mark neighbouring roofs, about %1 by a click or %2 by their outlines, and any roads or rivers.</source>
        <translation>Marque tejados vecinos, unos %1 con un clic o %2 por su contorno, y las carreteras o ríos que haya.</translation>
    </message>
    <message>
        <source>Open or build an archive above, and it is searched for this scan.</source>
        <translation>Abra o cree un fondo arriba, y se buscará en él este escaneo.</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Where is this photo or map?&lt;/h3&gt;&lt;p&gt;1. Above, open an archive, or build one from maps of the region.&lt;/p&gt;&lt;p&gt;2. Open the scan, or drop it here.&lt;/p&gt;&lt;p&gt;3. Relocus reads it and finds its place. If it is not sure, mark a few roofs or roads.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;¿Dónde está esta foto o este mapa?&lt;/h3&gt;&lt;p&gt;1. Arriba, abra un fondo o cree uno con mapas de la región.&lt;/p&gt;&lt;p&gt;2. Abra el escaneo o suéltelo aquí.&lt;/p&gt;&lt;p&gt;3. Relocus lo lee y encuentra su lugar. Si no está seguro, marque algunos tejados o carreteras.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanPane</name>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Click the middle of each roof. Drag to pan; the wheel zooms.</source>
        <translation>Haga clic en el centro de cada tejado. Arrastre para desplazarse; la rueda hace zum.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Click both ends of one wall, then the opposite wall.</source>
        <translation>Haga clic en ambos extremos de una pared y luego en la pared opuesta.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Click each corner; right-click to finish.</source>
        <translation>Haga clic en cada esquina; clic derecho para terminar.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Click along the middle of the line; right-click to finish.</source>
        <translation>Haga clic a lo largo del eje de la línea; clic derecho para terminar.</translation>
    </message>
    <message>
        <source>Trace Outline</source>
        <translation>Calcar contorno</translation>
    </message>
    <message>
        <source>On a drawn map, click inside an outline to have it traced.</source>
        <translation>En un mapa dibujado, haga clic dentro de un contorno para que se calque.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Drag a mark or its corner. Delete removes it; F2 names it.</source>
        <translation>Arrastre una marca o una de sus esquinas. Supr la elimina; F2 le da nombre.</translation>
    </message>
    <message>
        <source>Show the Whole Scan (Home)</source>
        <translation>Mostrar todo el escaneo (Inicio)</translation>
    </message>
    <message>
        <source>Turn the View</source>
        <translation>Girar la vista</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>What the mark shows. The keys 1 to 9 choose it too.</source>
        <translation>Lo que muestra la marca. También se elige con las teclas 1 a 9.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Delete the Mark (Del)</source>
        <translation>Eliminar la marca (Supr)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Show What Was Read</source>
        <translation>Mostrar lo leído</translation>
    </message>
    <message>
        <source>This was read in the picture. Delete strikes it out; drag it to correct it.</source>
        <translation>Esto se leyó en la imagen. Supr lo tacha; arrástrelo para corregirlo.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanView</name>
    <message>
        <source>Scan</source>
        <translation>Escaneo</translation>
    </message>
</context>
<context>
    <name>relocus::ui::SimilarPage</name>
    <message>
        <source>Similarity %L1</source>
        <translation>Similitud %L1</translation>
    </message>
    <message>
        <source>The same place</source>
        <translation>El mismo lugar</translation>
    </message>
    <message>
        <source>Most like %1, then %2</source>
        <translation>Se parece más a %1, luego a %2</translation>
    </message>
    <message>
        <source>Only other places</source>
        <translation>Solo otros lugares</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modelos (*.model)</translation>
    </message>
    <message>
        <source>The built-in model</source>
        <translation>El modelo incorporado</translation>
    </message>
    <message>
        <source>Find Similar Areas</source>
        <translation>Buscar áreas similares</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The zone that is chosen under Graphs</source>
        <translation>La zona elegida en Grafos</translation>
    </message>
    <message>
        <source>Finding similar areas</source>
        <translation>Buscando áreas similares</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Volver a crear</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Pick one under Graphs.</source>
        <translation>Elija una en Grafos.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::SketchView</name>
    <message>
        <source>The sketch</source>
        <translation>El croquis</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TaskRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>An unknown error occurred.</source>
        <translation>Se ha producido un error desconocido.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TrainPage</name>
    <message>
        <source>The built-in model needs no training. To suit a model to your own maps, choose their layers under Graphs, at one date or two, and press Train.</source>
        <translation>El modelo incorporado no necesita entrenamiento. Para adaptar un modelo a sus propios mapas, elija sus capas en Grafos, de una o dos fechas, y pulse Entrenar.</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Pérdida (menor es mejor)</translation>
    </message>
    <message>
        <source>map@5 on zones set aside (higher is better)</source>
        <translation>map@5 en las zonas de validación (mayor es mejor)</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modelos (*.model)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stopped. Resume carries on from the last whole epoch.</source>
        <translation>Detenido. Reanudar continúa desde la última época completa.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>A file or a stopped run of that name exists. Replace it?</source>
        <translation>Ya existe un archivo o un entrenamiento detenido con ese nombre. ¿Desea reemplazarlo?</translation>
    </message>
    <message>
        <source>Reading the layers…</source>
        <translation>Leyendo las capas…</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>Entrenando un modelo</translation>
    </message>
    <message>
        <source>Saved the model of epoch %1, with map@5 %L2. It is now chosen under Similar Areas.</source>
        <translation>Se ha guardado el modelo de la época %1, con map@5 %L2. Ahora está elegido en Áreas similares.</translation>
    </message>
    <message>
        <source>Epoch %1: loss %L2, map@5 %L3</source>
        <translation>Época %1: pérdida %L2, map@5 %L3</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TypeDialog</name>
    <message>
        <source>Assign Classes</source>
        <translation>Asignar clases</translation>
    </message>
    <message>
        <source>Type value</source>
        <translation>Valor de tipo</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Say what these type values stand for. Your choices are saved with the project.</source>
        <translation>Indique qué representan estos valores de tipo. Sus decisiones se guardan con el proyecto.</translation>
    </message>
</context>
</TS>
